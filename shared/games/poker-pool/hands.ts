/** Poker hands of up to five cards. */

import { type Card, rankOf, suitOf } from "#shared/cards/cards.ts";
import { heightOf as heightFromZero } from "#shared/kit/hands.ts";

export const HAND_SIZE = 5;

/** From worst to best. */
export const HAND_CLASSES = [
  "highCard",
  "pair",
  "twoPair",
  "trips",
  "straight",
  "flush",
  "fullHouse",
  "quads",
  "straightFlush",
  "royalFlush",
] as const;
export type HandClass = (typeof HAND_CLASSES)[number];

export const ACE = 14;
/** A strength is a class and then five heights, as digits in this base. A missing card is 0. */
const BASE = 15;

/** 2 for a two, up to 14 for an ace. */
export const heightOf = (card: Card): number => heightFromZero(card) + 2;

const BY_COUNTS: Record<string, HandClass> = {
  21: "pair",
  22: "twoPair",
  31: "trips",
  32: "fullHouse",
  41: "quads",
};

/** Higher is better, and equal hands are equal. */
export function handStrength(cards: readonly Card[]): number {
  const counts = new Map<number, number>();
  for (const height of cards.map(heightOf)) counts.set(height, (counts.get(height) ?? 0) + 1);
  const groups = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  let heights = groups.map(([height]) => height);
  let name = BY_COUNTS[`${groups[0]?.[1]}${groups[1]?.[1] ?? 1}`] ?? "highCard";

  if (groups.length === HAND_SIZE) {
    if (heights[0] === ACE && heights[1] === 5) heights = [5, 4, 3, 2, 1];
    const [top = 0, , , , bottom = 0] = heights;
    const flush = new Set(cards.map(suitOf)).size === 1;
    if (top - bottom !== 4) name = flush ? "flush" : "highCard";
    else name = !flush ? "straight" : top === ACE ? "royalFlush" : "straightFlush";
  }
  let strength = HAND_CLASSES.indexOf(name);
  for (let place = 0; place < HAND_SIZE; place++)
    strength = strength * BASE + (heights[place] ?? 0);
  return strength;
}

/** A hand's place in `HAND_CLASSES`. */
export const classRank = (cards: readonly Card[]): number =>
  Math.floor(handStrength(cards) / BASE ** HAND_SIZE);

export const classOf = (cards: readonly Card[]): HandClass =>
  HAND_CLASSES[classRank(cards)] ?? "highCard";

/** As a hand is shown down: the largest set first, and otherwise the highest card. */
export function sortHand(cards: readonly Card[]): Card[] {
  const alike = (card: Card): number =>
    cards.filter((each) => rankOf(each) === rankOf(card)).length;
  return cards.toSorted((a, b) => alike(b) - alike(a) || heightOf(b) - heightOf(a));
}
