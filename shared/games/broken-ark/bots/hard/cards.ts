import type { Card } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { distinct, rateCards as rate } from "#shared/kit/bots/sampling.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { isOfNote } from "../../card-score.ts";
import { stakesOf } from "../../detention.ts";
import type { Move } from "../../moves.ts";
import { playOf, tricks } from "../../tricks.ts";
import type { View } from "../../types.ts";
import { chooseCard, pricesOf } from "../cardplay.ts";
import { guessStakes, misfitOf, positionOf } from "./guess.ts";
import { cardLead, contractLeads, finishOf } from "./rollout.ts";

export const distinctCards = (view: View): Card[] =>
  distinct(tricks.playable(view.hand, playOf(view)), (card) =>
    isOfNote(card, view.options.negation),
  );

export function rateCards(
  view: View,
  seat: Seat,
  cards: readonly Card[],
  random: Random,
): RatedMove<Move>[] {
  let stakes = stakesOf(view.detentions);
  const prices = pricesOf(stakes, view.contract !== null);
  const leads = contractLeads(view.contract, view, seat);
  return rate(cards, random, {
    start: positionOf(view, seat, view.contract),
    effort: { cards: 3600, deals: 60 },
    policy: (position) => chooseCard(position, prices),
    misfit: misfitOf(view),
    guessed(hands) {
      stakes = guessStakes(view, hands, random);
    },
    value(position) {
      const finish = finishOf(position, seat);
      return cardLead(finish, stakes, view, seat) + at(leads, finish.tricks);
    },
  });
}
