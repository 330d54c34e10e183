/**
 * Deadwood counted on bits, as `melds.ts` does on lists but without making any. A hand is four
 * holdings with aces in bit 0, and a card's code is its suit times 16 plus its bit.
 */
import { type Card, SUITS, suitOf } from "#shared/cards/cards.ts";
import { type Holdings, highestOf, read, toggle } from "#shared/kit/bots/holdings.ts";
import { stepOf } from "../melds.ts";

export const codeOf = (card: Card): number => SUITS.indexOf(suitOf(card)) * 16 + stepOf(card);

export const countAt = (code: number): number => Math.min(10, (code & 15) + 1);

export function holdingsOf(cards: readonly Card[]): Holdings {
  const holdings = new Int32Array(4);
  for (const card of cards) toggle(holdings, 0, codeOf(card));
  return holdings;
}

function countIn(holding: number): number {
  let count = 0;
  for (let rest = holding; rest; rest &= rest - 1) count += countAt(highestOf(rest & -rest));
  return count;
}

function outOfRuns(holding: number): number {
  const starts = holding & (holding >> 1) & (holding >> 2);
  return holding & ~(starts | (starts << 1) | (starts << 2));
}

/** Finds a hand's least deadwood, and keeps the cards that it was made of. */
export class Deadwood {
  readonly cards: Holdings = new Int32Array(4);
  #least = 0;
  #discards = false;

  /** With `discards`, the highest card of the deadwood is not counted. */
  of(hand: Holdings, discards = false): number {
    const [a, b, c, d] = [read(hand, 0), read(hand, 1), read(hand, 2), read(hand, 3)];
    this.#least = 1000;
    this.#discards = discards;
    this.#trySets(a, b, c, d, (a & b & (c | d)) | (c & d & (a | b)));
    return this.#least;
  }

  /** Each of `ranks` may be a set or not, and a set of four may spare any one card for a run. */
  #trySets(a: number, b: number, c: number, d: number, ranks: number): void {
    if (ranks === 0) {
      this.#count(outOfRuns(a), outOfRuns(b), outOfRuns(c), outOfRuns(d));
      return;
    }
    const rank = ranks & -ranks;
    const rest = ranks ^ rank;
    this.#trySets(a & ~rank, b & ~rank, c & ~rank, d & ~rank, rest);
    this.#trySets(a, b, c, d, rest);
    if (!(a & b & c & d & rank)) return;
    this.#trySets(a, b ^ rank, c ^ rank, d ^ rank, rest);
    this.#trySets(a ^ rank, b, c ^ rank, d ^ rank, rest);
    this.#trySets(a ^ rank, b ^ rank, c, d ^ rank, rest);
    this.#trySets(a ^ rank, b ^ rank, c ^ rank, d, rest);
  }

  #count(a: number, b: number, c: number, d: number): void {
    const spared = this.#discards ? Math.min(10, highestOf(a | b | c | d) + 1) : 0;
    const count = countIn(a) + countIn(b) + countIn(c) + countIn(d) - spared;
    if (count >= this.#least) return;
    this.#least = count;
    const { cards } = this;
    cards[0] = a;
    cards[1] = b;
    cards[2] = c;
    cards[3] = d;
  }
}

/** The cards of a suit that would make a meld with two of the hand's. */
export function fitting(hand: Holdings, suit: number): number {
  const [a, b, c, d] = [read(hand, 0), read(hand, 1), read(hand, 2), read(hand, 3)];
  const held = read(hand, suit);
  const runs = ((held << 1) & ((held << 2) | (held >> 1))) | ((held >> 1) & (held >> 2));
  return (runs | (a & b) | (c & d) | ((a | b) & (c | d))) & ~held;
}
