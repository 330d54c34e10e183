/**
 * Guesses at the hidden hands, by the Metropolis method: two cards are swapped at random, and a swap
 * that fits worse is seldom kept. Successive guesses are alike, but each costs only a few swaps.
 */
import { DECK } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { range, sum } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { codeOf, type Holdings, holds, lengthOf, read, SUITS, toggle } from "./holdings.ts";
import type { Position } from "./position.ts";

/**
 * How badly a seat's hand fits what it has done: each 1 makes it e times less likely. `gone` has the
 * cards that each seat has played. Failing to follow suit is already allowed for.
 */
export type Misfit = (seat: Seat, hands: Holdings, gone: Holdings) => number;

/** The misfit of something that cannot be. */
export const IMPOSSIBLE = 40;

/** Swaps tried before the first guess (again, while it cannot be), and between one guess and the next. */
const SETTLING = 150;
const STIRRING = 14;

const CODES = DECK.map(codeOf);

const countOf = (holdings: Holdings, seat: Seat): number =>
  sum(SUITS.map((suit) => lengthOf(read(holdings, seat * 4 + suit))));

/** Each call of the result gives the next guess, in the same array. */
export function guessDeals(
  start: Position,
  random: Random,
  misfit?: Misfit,
  swaps = STIRRING,
): () => Holdings {
  const { seats, voids } = start;
  const hands = start.hands.slice();
  const gone = new Int32Array(hands.length);
  for (const index of range(start.count))
    toggle(gone, read(start.players, index), read(start.played, index));

  const everyone = range(seats);
  const unseen = CODES.filter(
    (code) => holds(start.live, 0, code) && !everyone.some((seat) => holds(hands, seat, code)),
  );
  const room = (seat: Seat) => start.total / seats - countOf(gone, seat) - countOf(hands, seat);
  const codes = Int32Array.from(shuffle(unseen, random));
  // The cards that were never dealt belong to a seat past the last.
  const owners = new Int32Array(codes.length).fill(seats);
  owners.set(everyone.flatMap((seat) => range(room(seat)).fill(seat)));
  for (const [index, code] of codes.entries()) toggle(hands, read(owners, index), code);

  function misfitOf(seat: Seat): number {
    if (seat === seats) return 0;
    let wrong = misfit ? misfit(seat, hands, gone) : 0;
    for (let suit = 0, rest = read(voids, seat); rest; suit++, rest >>= 1)
      if (rest & 1) wrong += IMPOSSIBLE * lengthOf(read(hands, seat * 4 + suit));
    return wrong;
  }

  const misfits = Float64Array.from(range(seats + 1), misfitOf);

  function swap(first: number, second: number): void {
    const one = codes[first] ?? 0;
    const other = codes[second] ?? 0;
    const giver = owners[first] ?? 0;
    const taker = owners[second] ?? 0;
    toggle(hands, giver, one);
    toggle(hands, giver, other);
    toggle(hands, taker, one);
    toggle(hands, taker, other);
    codes[first] = other;
    codes[second] = one;
  }

  function stir(swaps: number): Holdings {
    for (let tried = 0; tried < swaps && codes.length > 1; tried++) {
      const dice = random.below(1 << 30);
      const first = (dice & 1023) % codes.length;
      const second = ((dice >> 10) & 1023) % codes.length;
      const one = owners[first] ?? 0;
      const other = owners[second] ?? 0;
      if (one === other) continue;
      swap(first, second);
      const ones = misfitOf(one);
      const others = misfitOf(other);
      const worse = ones + others - (misfits[one] ?? 0) - (misfits[other] ?? 0);
      if (worse > 0 && ((dice >> 20) + 0.5) / 1024 >= Math.exp(-worse)) swap(first, second);
      else {
        misfits[one] = ones;
        misfits[other] = others;
      }
    }
    return hands;
  }

  stir(SETTLING);
  for (let more = 0; more < 10 && Math.max(...misfits) >= IMPOSSIBLE; more++) stir(SETTLING);
  return () => stir(swaps);
}
