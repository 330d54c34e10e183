/**
 * Cards as bits, for speed. A suit is a number from clubs up to spades, a holding has one bit for
 * each height, and a card's code is its suit times 16 plus its height.
 *
 * What runs for every card of a playout makes few calls, here and in the policies: a first decision
 * is over before the compiler has inlined any.
 */
import { type Card, DECK, type Suit, suitOf } from "#shared/cards/cards.ts";
import { range } from "#shared/lists.ts";
import { heightOf } from "../hands.ts";

/** Four holdings for each seat, by `seat * 4 + suit`. One hand alone is seat 0. */
export type Holdings = Int32Array;

export const [CLUBS, DIAMONDS, HEARTS, SPADES, NO_TRUMPS] = [0, 1, 2, 3, 4] as const;
export const SUITS: readonly number[] = range(4);
export const WHOLE_SUIT = 0x1fff;

export const numberOf = (suit: Suit | null): number => (suit ? "CDHS".indexOf(suit) : NO_TRUMPS);

export const codeOf = (card: Card): number => numberOf(suitOf(card)) * 16 + heightOf(card);

export const CARDS: Card[] = [];
for (const card of DECK) CARDS[codeOf(card)] = card;

/** A number that the caller knows to be there. It is `at` without the check, for inner loops. */
export const read = (numbers: Int32Array, index: number): number => numbers[index] ?? 0;

/** Puts a card into a seat's hand, or takes it out. */
export function toggle(holdings: Holdings, seat: number, code: number): void {
  const index = seat * 4 + (code >> 4);
  holdings[index] = (holdings[index] ?? 0) ^ (1 << (code & 15));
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

/** The heights of a holding's top and bottom cards. An empty holding gives -1. */
export const highestOf = (holding: number): number => 31 - Math.clz32(holding);
export const lowestOf = (holding: number): number => 31 - Math.clz32(holding & -holding);

/** The part of a holding that is lower than a height. */
export const under = (holding: number, height: number): number => holding & ((1 << height) - 1);
