import { type Card, DECK, rankOf, suitOf } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import { without } from "#shared/kit/hands.ts";
import { totalsOf } from "#shared/kit/rounds.ts";
import { at, best, sum } from "#shared/lists.ts";
import { arrange, countOf, deadwoodOf, stepOf } from "../melds.ts";
import { lastDiscard, legalMoves, pileOf } from "../rules.ts";
import { BONUS } from "../scoring.ts";
import type { Move, View } from "../types.ts";
import { weigh } from "./hard.ts";
import { MODEL } from "./weights.ts";

const melds = (card: Card, hand: Card[]): boolean =>
  !arrange([...hand, card]).deadwood.includes(card);

/** Takes the top discard if it is `wanted`, and ends the hand at the first chance. */
const byRule =
  (wanted: (card: Card, view: View) => boolean, keenness: (card: Card, view: View) => number) =>
  (view: View): Move => {
    if (view.phase !== "discard") {
      if (wanted(lastDiscard(view), view)) return { type: "take" };
      return { type: view.phase === "offer" ? "pass" : "draw" };
    }
    return best(legalMoves(view), (move) => {
      if (!("card" in move)) return Number.POSITIVE_INFINITY;
      const left = deadwoodOf(without(view.hand, move.card));
      return move.type === "knock" ? 1000 - left : keenness(move.card, view) - left;
    });
  };

const pairs = (card: Card, hand: Card[]): boolean =>
  arrange(hand).deadwood.some((held) => held !== card && rankOf(held) === rankOf(card));

/** A beginner picks up any card that makes a pair, and clings to pairs however high or dead they are. */
const easy = byRule(
  (card, { hand }) => melds(card, hand) || pairs(card, hand),
  (card, { hand }) => (pairs(card, hand) ? -6 : 0),
);

const isNear = (a: Card, b: Card): boolean =>
  rankOf(a) === rankOf(b) || (suitOf(a) === suitOf(b) && Math.abs(stepOf(a) - stepOf(b)) <= 2);

/** The cards that the other player took from the pile and has not thrown since. */
const shownBy = ({ discards, taken, opener, seat }: View): Card[] =>
  discards.filter(
    (card, place) =>
      taken.includes(place) &&
      (opener + place) % 2 !== seat &&
      discards.lastIndexOf(card) === place,
  );

/** A club player keeps cards that live ones would meld, less so as the stock runs down, and feeds no meld. */
const normal = byRule(
  (card, { hand }) => melds(card, hand) && deadwoodOf([...hand, card]) <= deadwoodOf(hand),
  (card, view) => {
    const shown = shownBy(view);
    const { deadwood } = arrange(without(view.hand, card));
    const live = without(DECK, ...view.hand, ...pileOf(view), ...shown);
    const outs = live.filter(
      (each) => deadwood.filter((held) => isNear(held, each)).length > 1 && melds(each, deadwood),
    );
    const hope = sum(outs.map((each) => 1 + countOf([each]) / 4)) * (view.stock / 30);
    return hope - 2 * shown.filter((each) => isNear(each, card)).length;
  },
);

export const bots = { easy, normal };

export function rate(view: View): RatedMove<Move>[] {
  const { options, seat } = view;
  // Points past the target win nothing more, so a knock that should reach it is not put off.
  const needed = options.hands
    ? Number.POSITIVE_INFINITY
    : options.target - at(totalsOf(view), seat ?? 0);
  const rated = weigh(view, MODEL).moves.map(({ move, value }) => ({
    move,
    value:
      value > needed + 2
        ? needed + 2 + (value - needed) / 10 + (move.type === "knock" ? 3 : 0)
        : value,
  }));
  if (!options.bigGin || view.phase !== "discard" || deadwoodOf(view.hand) > 0) return rated;
  const gin = Math.max(...rated.map(({ value }) => value));
  return [{ move: { type: "bigGin" }, value: gin + BONUS.bigGin - BONUS.gin }, ...rated];
}
