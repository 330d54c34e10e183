/** Arranging a hand into melds, and laying off on another's. */
import { type Card, makeCard, RANKS, rankOf, SUITS, suitOf } from "#shared/cards/cards.ts";
import { ofSuit, without } from "#shared/kit/hands.ts";
import { at, best, sum } from "#shared/lists.ts";

export interface Arrangement {
  melds: Card[][];
  /** The cards left over, from low to high. */
  deadwood: Card[];
}

export interface Defence extends Arrangement {
  /** What is laid off on each of the knocker's melds. */
  layoffs: Card[][];
}

/** With aces low: 0 for an ace, up to 12 for a king. */
export const stepOf = (card: Card): number => RANKS.indexOf(rankOf(card));

export const countOf = (cards: readonly Card[]): number =>
  sum(cards.map((card) => Math.min(10, stepOf(card) + 1)));

export const lowToHigh = (cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => stepOf(a) - stepOf(b) || (a < b ? -1 : 1));

/** Every run, at its full length, of cards that go from low to high. */
const runsIn = (cards: readonly Card[]): Card[][] =>
  SUITS.flatMap((suit) => {
    const runs: Card[][] = [];
    for (const card of ofSuit(cards, suit)) {
      const run = runs.at(-1);
      if (run && stepOf(at(run, 0)) + run.length === stepOf(card)) run.push(card);
      else runs.push([card]);
    }
    return runs.filter((run) => run.length >= 3);
  });

/** Once the sets are chosen, the runs follow. So this tries each choice of sets, from rank `from` up. */
function arrangements(cards: Card[], from: number): Arrangement[] {
  const third = cards.find(
    (card, place) => stepOf(card) >= from && cards[place - 2]?.startsWith(rankOf(card)),
  );
  if (!third) {
    const melds = runsIn(cards);
    return [{ melds, deadwood: without(cards, ...melds.flat()) }];
  }
  const alike = cards.filter((card) => rankOf(card) === rankOf(third));
  const sets = [alike, ...(alike.length === 4 ? alike.map((card) => without(alike, card)) : [])];
  const next = stepOf(third) + 1;
  return [
    ...sets.flatMap((set) =>
      arrangements(without(cards, ...set), next).map(({ melds, deadwood }) => ({
        melds: [set, ...melds],
        deadwood,
      })),
    ),
    ...arrangements(cards, next),
  ];
}

/** All the arrangements that leave the least deadwood. */
export function bestArrangements(hand: readonly Card[]): Arrangement[] {
  const all = arrangements(lowToHigh(hand), 0);
  const least = Math.min(...all.map(({ deadwood }) => countOf(deadwood)));
  return all.filter(({ deadwood }) => countOf(deadwood) === least);
}

export const arrange = (hand: readonly Card[]): Arrangement => at(bestArrangements(hand), 0);

export const deadwoodOf = (hand: readonly Card[]): number => countOf(arrange(hand).deadwood);

/** Each way to extend a meld from a hand, beginning with none. */
function extensions(meld: readonly Card[], hand: readonly Card[]): Card[][] {
  const run = lowToHigh(meld);
  const [low, high] = [at(run, 0), at(run, run.length - 1)];
  if (rankOf(low) === rankOf(high))
    return [[], ...hand.filter((card) => rankOf(card) === rankOf(low)).map((card) => [card])];
  function beyond(end: Card, way: number): Card[][] {
    const rank = RANKS[stepOf(end) + way];
    const next = rank && makeCard(rank, suitOf(end));
    if (!next || !hand.includes(next)) return [[]];
    return [[], ...beyond(next, way).map((rest) => [next, ...rest])];
  }
  return beyond(low, -1).flatMap((below) => beyond(high, 1).map((above) => [...below, ...above]));
}

function layOff(hand: readonly Card[], against: readonly (readonly Card[])[]): Defence {
  const [meld, ...others] = against;
  if (!meld) return { ...arrange(hand), layoffs: [] };
  const defences = extensions(meld, hand).map((laid) => {
    const rest = layOff(without(hand, ...laid), others);
    return { ...rest, layoffs: [laid, ...rest.layoffs] };
  });
  return best(defences, ({ deadwood }) => -countOf(deadwood));
}

/** The defender's melds and lay-offs, chosen together for the least deadwood. Gin takes no lay-offs. */
export const defend = (hand: readonly Card[], attack: Arrangement): Defence =>
  layOff(hand, attack.deadwood.length > 0 ? attack.melds : []);
