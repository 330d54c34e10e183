/** Rates cards by playing each of them out over the same guessed deals. */
import type { Card } from "../../../../cards/cards.ts";
import { at } from "../../../../lists.ts";
import type { Random } from "../../../../random/random.ts";
import type { RatedMove } from "../../../advice.ts";
import type { Seat } from "../../../game.ts";
import { isOfNote } from "../../card-score.ts";
import { stakesOf } from "../../detention.ts";
import type { Move } from "../../moves.ts";
import { playable } from "../../tricks.ts";
import type { View } from "../../types.ts";
import { pricesOf } from "../cardplay.ts";
import { codeOf } from "../holdings.ts";
import { Position } from "../position.ts";
import { guessDeals } from "./guess.ts";
import { cardLead, contractLeads, rollOut } from "./rollout.ts";

/** How many cards one decision may play out in all. */
const EFFORT = 3600;
const MOST_DEALS = 60;

/** Of two touching cards that score nothing, either does for both. */
export const distinctCards = ({ hand, played, options }: View): Card[] =>
  playable(hand, played).filter((card, index, cards) => {
    const lower = cards[index + 1];
    if (!lower || codeOf(card) - codeOf(lower) > 1) return true;
    return isOfNote(card, options.negation) || isOfNote(lower, options.negation);
  });

export function rateCards(
  view: View,
  seat: Seat,
  cards: readonly Card[],
  random: Random,
): RatedMove<Move>[] {
  const start = Position.of(view, seat, view.contract);
  const count = Math.min(MOST_DEALS, Math.ceil(EFFORT / cards.length / (52 - start.count)));
  const deals = guessDeals(view, seat, start, count, random);
  const prices = pricesOf(stakesOf(view.detentions), view.contract !== null);
  const leads = contractLeads(view.contract, view, seat);
  const position = new Position();
  return cards.map((card) => {
    const code = codeOf(card);
    let total = 0;
    for (const { hands, stakes } of deals) {
      position.reset(start, hands);
      position.play(code);
      const finish = rollOut(position, prices, seat);
      total += cardLead(finish, stakes, view, seat) + at(leads, finish.tricks);
    }
    return { move: { type: "play", card }, value: total / count };
  });
}
