/** What the cards in one player's tricks are worth. */
import { type Card, suitOf } from "#shared/cards/cards.ts";
import { isDetainable, type Stakes } from "./detention.ts";

/** Before any detention. */
export const WORTH = { QS: -100, JD: 100, soloTen: 50, tenMultiplier: 2 } as const;

export const HEART_POINTS: Partial<Record<Card, number>> = {
  "5H": -10,
  "6H": -10,
  "7H": -10,
  "8H": -10,
  "9H": -10,
  TH: -10,
  JH: -20,
  QH: -30,
  KH: -40,
  AH: 0,
};

export const NEGATORS: readonly Card[] = ["5C", "5D"];

/** Whether a card can bear on a Card Score, or is at least a heart. */
export const isOfNote = (card: Card, negation: boolean): boolean =>
  suitOf(card) === "H" || isDetainable(card) || (negation && NEGATORS.includes(card));

/** Each step on the way to the score, so that a sheet can explain it. */
export interface CardScore {
  /** Before the heart multiplier. */
  hearts: number;
  queen: number;
  jack: number;
  /** The ten of clubs alone. */
  solo: number;
  /** The ten of clubs in company, and otherwise 1. */
  multiplier: number;
  negated: boolean;
  score: number;
}

export function scoreCards(taken: readonly Card[], stakes: Stakes, negation: boolean): CardScore {
  let hearts = 0;
  let anyHeart = false;
  for (const card of taken) {
    const points = HEART_POINTS[card];
    hearts += points ?? 0;
    anyHeart ||= points !== undefined;
  }
  const queen = taken.includes("QS") ? WORTH.QS * stakes.QS : 0;
  const jack = taken.includes("JD") ? WORTH.JD * stakes.JD : 0;
  const ten = taken.includes("TC");
  const alone = !anyHeart && queen === 0 && jack === 0;
  const solo = ten && alone ? WORTH.soloTen * stakes.TC : 0;
  const multiplier = ten && !alone ? WORTH.tenMultiplier * stakes.TC : 1;
  const negated = negation && NEGATORS.every((five) => taken.includes(five));
  const plain = (hearts * stakes.AH + queen + jack) * multiplier + solo;
  // Subtracting avoids a negative zero.
  return { hearts, queen, jack, solo, multiplier, negated, score: negated ? 0 - plain : plain };
}
