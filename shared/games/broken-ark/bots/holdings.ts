/**
 * Cards as bits, for speed. A suit is its place in `STRAINS`, a holding has one bit for each
 * height, and a card's code is its suit times 16 plus its height.
 */
import { type Card, DECK, suitOf } from "#shared/cards/cards.ts";
import { range } from "#shared/lists.ts";
import { STRAINS } from "../auction.ts";
import { heightOf } from "../tricks.ts";

/** Four holdings for each seat, by `seat * 4 + suit`. One hand alone is seat 0. */
export type Holdings = Int32Array;

export const [CLUBS, DIAMONDS, HEARTS, SPADES, NO_TRUMPS] = [0, 1, 2, 3, 4] as const;
export const SUITS: readonly number[] = range(4);
export const WHOLE_SUIT = 0x1fff;

export const codeOf = (card: Card): number => STRAINS.indexOf(suitOf(card)) * 16 + heightOf(card);

export const CARDS: Card[] = [];
for (const card of DECK) CARDS[codeOf(card)] = card;

/** A number that the caller knows to be there. It is `at` without the check, for inner loops. */
export const read = (numbers: Int32Array, index: number): number => numbers[index] ?? 0;

/** Puts a card into a seat's hand, or takes it out. */
export function toggle(holdings: Holdings, seat: number, code: number): void {
  const index = seat * 4 + (code >> 4);
  holdings[index] = read(holdings, index) ^ (1 << (code & 15));
}

export const holds = (holdings: Holdings, seat: number, code: number): boolean =>
  (read(holdings, seat * 4 + (code >> 4)) & (1 << (code & 15))) !== 0;

export function holdingsOf(cards: readonly Card[]): Holdings {
  const holdings = new Int32Array(4);
  for (const card of cards) toggle(holdings, 0, codeOf(card));
  return holdings;
}

export function lengthOf(holding: number): number {
  const pairs = holding - ((holding >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 15;
}

/** Four for an ace, down to one for a jack. */
export const highCardPoints = (holding: number): number =>
  ((holding >> 10) & 4) + ((holding >> 11) & 1) * 3 + ((holding >> 9) & 3);

/** High-card points, and one more for each card past the fourth. */
export const pointsOf = (holding: number): number =>
  highCardPoints(holding) + Math.max(0, lengthOf(holding) - 4);

/** How many of a suit's first three rounds it does not cover with an ace, king or queen. */
export function losersOf(holding: number): number {
  const rounds = Math.min(3, lengthOf(holding));
  return rounds - lengthOf(holding >> (13 - rounds));
}
