/** How good a hand is likely to become, from 0 to about 1. */

import { type Card, DECK, makeCard, SUITS, suitOf } from "#shared/cards/cards.ts";
import { at, best, sum } from "#shared/lists.ts";
import { ACE, classRank, HAND_SIZE, handStrength, heightOf } from "../hands.ts";
import type { Pot } from "../physics/solver.ts";
import { freeSuits, prizeOf, rankOfBall } from "../pots.ts";
import type { PoolState } from "../types.ts";

/** By class: roughly, how often it wins. */
const WORTH = [0.04, 0.14, 0.26, 0.36, 0.48, 0.62, 0.78, 0.9, 0.98, 1];

/** What a bot hopes for. */
export interface Ambition {
  /** The odds of getting each card that it still needs, by how many balls and pockets give one. */
  ease: { suit: number; rank: number; card: number };
  /** Whether it drops plans that would not beat what the opponent already holds. */
  wary: boolean;
}

/** Needing a discard first makes a plan less likely. */
const CROWDED = 0.55;

function promise(
  hand: readonly Card[],
  rival: readonly Card[],
  { ease: odds, wary }: Ambition,
): number {
  const floor = wary ? classRank(rival) : -1;
  // Whoever is second to five cards gets no discard.
  const crowded = wary && rival.length >= HAND_SIZE - 1 && hand.length < HAND_SIZE ? 0.1 : CROWDED;
  const worth = (rank: number): number =>
    at(WORTH, rank) * (rank > floor ? 1 : rank === floor ? 0.6 : 0.15);
  const plan = (rank: number, held: number, size: number, ease: number): number =>
    worth(rank) * ease ** (size - held) * (hand.length + size - held > HAND_SIZE ? crowded : 1);
  const heights = hand.map(heightOf);
  const [most = 0, second = 0] = [...new Set(heights)]
    .map((height) => heights.filter((each) => each === height).length)
    .sort((a, b) => b - a);
  const suited = best(
    SUITS.map((suit) => hand.filter((card) => suitOf(card) === suit).map(heightOf)),
    ({ length }) => length,
  );
  const longestRun = (among: readonly number[]): number => {
    let bits = 0;
    for (const height of among) bits |= height === ACE ? (1 << ACE) | 2 : 1 << height;
    let longest = 0;
    for (; bits > 0; bits >>= 1) {
      const run =
        (bits & 1) + ((bits >> 1) & 1) + ((bits >> 2) & 1) + ((bits >> 3) & 1) + ((bits >> 4) & 1);
      longest = Math.max(longest, run);
    }
    return longest;
  };
  return Math.max(
    worth(classRank(hand)),
    plan(3, Math.min(3, most), 3, odds.rank),
    plan(4, longestRun(heights), 5, odds.rank),
    plan(5, suited.length, 5, odds.suit),
    plan(6, Math.min(3, most) + Math.min(2, second), 5, odds.rank),
    plan(7, most, 4, odds.rank),
    plan(8, longestRun(suited), 5, odds.card),
  );
}

const WON = 1.5;

/** With the opponent's five cards down, a fifth card ends the match one way or the other. */
export function prospect(
  hand: readonly Card[],
  rival: readonly Card[],
  ambition: Ambition,
): number {
  if (hand.length > HAND_SIZE)
    return Math.max(...hand.map((_, index) => prospect(hand.toSpliced(index, 1), rival, ambition)));
  if (hand.length === HAND_SIZE && rival.length === HAND_SIZE)
    return handStrength(hand) > handStrength(rival) ? WON : 0;
  // A wary bot prizes an empty place in its hand above a card that adds nothing.
  const height = sum(hand.map(heightOf));
  return (
    promise(hand, rival, ambition) + hand.length * (ambition.wary ? -0.02 : 0.03) + height * 0.001
  );
}

/** Values what the shooter may pot. Many pots give the same card, so each is worked out once. */
export function appraiser(
  state: PoolState,
  ambition: Ambition,
): { now: number; after(pot: Pot): number | null } {
  const hand = at(state.hands, state.shooter);
  const rival = at(state.hands, 1 - state.shooter);
  const known = new Map<string, number>();
  const withCard = (card: Card): number => prospect([...hand, card], rival, ambition);
  // Only a card that shares a rank or a suit with the hand can be the best wild card.
  const related = (card: Card): boolean =>
    !hand.includes(card) &&
    (hand.length === 0 || hand.some((own) => own[0] === card[0] || own[1] === card[1]));
  return {
    now: prospect(hand, rival, ambition),
    after(pot) {
      const rank = rankOfBall(pot.ball);
      const given = prizeOf(state, pot);
      const prize = given === "open" ? rank && makeCard(rank, at(freeSuits(state), 0)) : given;
      if (!prize) return null;
      const value =
        known.get(prize) ??
        (prize === "wild" ? Math.max(...DECK.filter(related).map(withCard)) : withCard(prize));
      known.set(prize, value);
      return value;
    },
  };
}
