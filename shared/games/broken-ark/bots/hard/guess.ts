/**
 * Guesses at the hidden hands. Cards are swapped between them at random, and a swap is seldom kept
 * if it fits worse with the calls, voids and detentions that the viewer has seen.
 */
import { DECK } from "../../../../cards/cards.ts";
import { at, range } from "../../../../lists.ts";
import { type Random, shuffle } from "../../../../random/random.ts";
import type { Seat } from "../../../game.ts";
import { DETAINABLE, STAKE, type Stakes, stakesOf } from "../../detention.ts";
import { SEATS } from "../../seats.ts";
import { TRICKS } from "../../tricks.ts";
import type { View } from "../../types.ts";
import { codeOf, type Holdings, holds, lengthOf, pointsOf, read, toggle } from "../holdings.ts";
import type { Position } from "../position.ts";
import { readAuction } from "../promises.ts";

export interface Guess {
  hands: Holdings;
  stakes: Stakes;
}

/** Swaps tried before the first guess, and between one guess and the next. */
const SETTLING = 150;
const STIRRING = 14;
/** The misfit of something that cannot be, beside 1 for a point that a call did not promise. */
const IMPOSSIBLE = 40;

export function guessDeals(
  view: View,
  seat: Seat,
  position: Position,
  count: number,
  random: Random,
): Guess[] {
  const hands = position.hands.slice();
  const gone = new Int32Array(16);
  const room = SEATS.map((each): number => (each === seat ? 0 : TRICKS));
  const placed = new Set([...view.hand, ...view.played]);
  for (const index of range(position.count)) {
    const player = read(position.players, index);
    toggle(gone, player, read(position.played, index));
    if (player !== seat) room[player] = at(room, player) - 1;
  }
  for (const { card, seat: owner } of view.detentions) {
    if (!card || placed.has(card)) continue;
    placed.add(card);
    toggle(hands, owner, codeOf(card));
    room[owner] = at(room, owner) - 1;
  }
  const unseen = DECK.filter((card) => !placed.has(card));
  const codes = Int32Array.from(shuffle(unseen, random), codeOf);
  const owners = Int32Array.from(SEATS.flatMap((each) => range(at(room, each)).map(() => each)));
  for (const [index, code] of codes.entries()) toggle(hands, read(owners, index), code);

  const suspects = DETAINABLE.filter((card) => !placed.has(card));
  const suspectCodes = suspects.map(codeOf);
  const masked = SEATS.map(
    (each) => view.detentions.filter(({ card, seat: owner }) => !card && owner === each).length,
  );
  const promised = readAuction(view);

  function misfit(player: Seat): number {
    const { least, most, lengths } = at(promised, player);
    let points = 0;
    let wrong = 0;
    for (let suit = 0; suit < 4; suit++) {
      const held = read(hands, player * 4 + suit);
      const dealt = held | read(gone, player * 4 + suit);
      points += pointsOf(dealt);
      wrong += 3 * Math.max(0, (lengths[suit] ?? 0) - lengthOf(dealt));
      if ((read(position.voids, player) >> suit) & 1) wrong += IMPOSSIBLE * lengthOf(held);
    }
    let owed = masked[player] ?? 0;
    if (owed > 0) for (const code of suspectCodes) owed -= Number(holds(hands, player, code));
    return wrong + Math.max(0, least - points, points - most) + IMPOSSIBLE * Math.max(0, owed);
  }

  const misfits = Int32Array.from(SEATS, misfit);

  function swap(first: number, second: number): void {
    const [one, other] = [read(codes, first), read(codes, second)];
    toggle(hands, read(owners, first), one);
    toggle(hands, read(owners, first), other);
    toggle(hands, read(owners, second), one);
    toggle(hands, read(owners, second), other);
    codes[first] = other;
    codes[second] = one;
  }

  function stir(swaps: number): void {
    for (let tried = 0; tried < swaps && codes.length > 1; tried++) {
      const dice = random.below(1 << 30);
      const first = (dice & 1023) % codes.length;
      const second = ((dice >> 10) & 1023) % codes.length;
      const one = read(owners, first);
      const other = read(owners, second);
      if (one === other) continue;
      swap(first, second);
      const ones = misfit(one);
      const others = misfit(other);
      const worse = ones + others - read(misfits, one) - read(misfits, other);
      if (worse > 0 && (dice >> 20) / 1024 >= Math.exp(-worse)) swap(first, second);
      else {
        misfits[one] = ones;
        misfits[other] = others;
      }
    }
  }

  const known = stakesOf(view.detentions);

  function guessStakes(): Stakes {
    if (masked.every((owed) => owed === 0)) return known;
    const stakes = { ...known };
    masked.forEach((owed, player) => {
      const held = suspects.filter((card) => holds(hands, player, codeOf(card)));
      for (const card of shuffle(held, random).slice(0, owed)) stakes[card] = STAKE.faceDown;
    });
    return stakes;
  }

  stir(SETTLING);
  return range(count).map(() => {
    stir(STIRRING);
    return { hands: hands.slice(), stakes: guessStakes() };
  });
}
