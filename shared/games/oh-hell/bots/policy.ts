/**
 * Oh Hell by estimate. Each card has a chance of winning this trick and a credit for winning a later
 * one; the card to play leaves the least expected squared miss of the bid. Self-play set the weights.
 */
import type { Seat } from "#shared/games/game.ts";
import { type Holdings, lengthOf, lowestOf, read, under } from "#shared/kit/bots/holdings.ts";
import { NONE, type Policy, type Position } from "#shared/kit/bots/position.ts";
import { heldIn, isVoid, over, unseenIn } from "#shared/kit/bots/trumps.ts";
import { at } from "#shared/lists.ts";

/** By n: the chance that another seat holds none of n given unseen cards. */
let lacking: number[] = [];
const lacks = (holding: number): number => lacking[lengthOf(holding)] ?? 0;
const LACKING: number[][] = [];

/** Sets `lacking` for hands of this size. Each table of it is worked out once. */
function countUnseen(position: Position, size: number): void {
  let unseen = 0;
  for (let suit = 0; suit < 4; suit++) unseen += lengthOf(unseenIn(position, suit));
  lacking = LACKING[unseen * 16 + size] ?? [1];
  LACKING[unseen * 16 + size] = lacking;
  for (let cards = lacking.length - 1; cards < 13; cards++)
    lacking.push(at(lacking, cards) * Math.max(0, 1 - size / Math.max(1, unseen - cards)));
}

/** The chance that a card wins this trick. Seats that want no more beat it only when they must. */
function chanceNow(position: Position, code: number, bids: Int32Array): number {
  if (!position.beats(code)) return 0;
  const { seats, due, place, trumps, tricks } = position;
  if (place === seats - 1) return 1;
  const led = place === 0 ? code >> 4 : position.led;
  const suited = unseenIn(position, led);
  const trumping = unseenIn(position, trumps);
  const follows = code >> 4 === led;
  const ruffs = led === trumps ? 0 : 1 - lacks(follows ? trumping : over(trumping, code & 15));
  const able = follows ? 1 - lacks(over(suited, code & 15)) : 0;
  const forced = follows ? lacks(under(suited, code & 15)) - lacks(suited) : 0;
  let chance = 1;
  for (let later = 1; later < seats - place; later++) {
    const seat = (due + later) % seats;
    const keen = bids[seat] === tricks[seat] ? 0.059 : 0.73;
    const ruff = isVoid(position, seat, trumps) ? 0 : keen * ruffs;
    chance *=
      1 -
      (isVoid(position, seat, led) ? ruff : forced + keen * (able - forced) + lacks(suited) * ruff);
  }
  return chance;
}

const CODES = new Int32Array(10);
const CHANCES = new Float64Array(10);

/**
 * Lists the due seat's cards in `CODES`, each with its chance of a trick if it is kept in a hand of
 * `size`, and gives the sum of those. `depth` of its suit's cards there are higher than a card.
 */
function appraise(position: Position, size: number): number {
  const { trumps, seats } = position;
  const hasTrump = 1 - lacks(unseenIn(position, trumps));
  const lasting = size / (size + 0.35);
  let count = 0;
  let expected = 0;
  for (let suit = 0; suit < 4; suit++) {
    let rest = heldIn(position, suit);
    if (rest === 0) continue;
    const unseen = unseenIn(position, suit);
    const ruffed = 1.7 * (lacks(unseen) * hasTrump);
    for (let depth = lengthOf(rest) - 1; depth >= 0; depth--, rest &= rest - 1) {
      const height = lowestOf(rest);
      const unbeaten = lacking[lengthOf(unseen >> (height + 1))] ?? 0;
      let chance = 0;
      if (suit === trumps) chance = unbeaten ** ((seats - 1) / (1.9 + 0.16 * size - 0.12 * depth));
      else if (unbeaten > ruffed)
        chance = 0.26 * (lasting / (1 + 0.51 * depth)) * (unbeaten - ruffed) ** (0.9 * (seats - 1));
      CODES[count] = suit * 16 + height;
      CHANCES[count++] = chance;
      expected += chance;
    }
  }
  return expected;
}

export const policyFor =
  (bids: Int32Array): Policy =>
  (position) => {
    const { led, due, total, count, place, seats, tricks } = position;
    const size = (total - count + place) / seats;
    const following = led === NONE ? 0 : heldIn(position, led);
    countUnseen(position, size);
    const expected = appraise(position, size - 1);
    const need = read(bids, due) - read(tricks, due);
    // Once over, every trick is a point. Short of the bid, it is best to take tricks early.
    const aim = need < 0 ? size : need === 0 ? 0 : need + 0.25;
    let choice = NONE;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < size; index++) {
      const code = CODES[index] ?? 0;
      if (following && code >> 4 !== led) continue;
      const now = chanceNow(position, code, bids);
      const later = CHANCES[index] ?? 0;
      const doubt = 0.84 * now * (1 - now) - 1.4 * later * (1 - later);
      const off = expected - later + now - aim;
      const miss = off * off + doubt;
      if (miss < least) {
        choice = code;
        least = miss;
      }
    }
    return choice;
  };

/** What each card is worth in a fresh hand, by code, such that an average hand expects its share of the tricks. */
export function worthsFor({ seats, total, trumps, live }: Position): Float64Array {
  const size = total / seats;
  const worths = new Float64Array(64);
  let all = 0;
  for (let suit = 0; suit < 4; suit++)
    for (let height = 0; height < 13; height++) {
      const above = lengthOf(over(read(live, suit), height));
      const worth = suit === trumps ? 2.8 * (1 - 0.03 * (seats - 1) * size ** 0.18) ** above : 0;
      const plain = (size / (size + seats)) * (1 - 0.063 * (seats - 1) * size ** 0.56) ** above;
      worths[suit * 16 + height] = worth || plain;
      all += worth || plain;
    }
  return worths.map((worth) => Math.min(1, (worth * 52) / seats / all));
}

export function tricksIn(worths: Float64Array, hands: Holdings, seat: Seat): number {
  let tricks = 0;
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = read(hands, seat * 4 + suit); rest; rest &= rest - 1)
      tricks += worths[suit * 16 + lowestOf(rest)] ?? 0;
  }
  return tricks;
}

/** How far the bids so far are above a `share` each. */
const excessOf = (bids: Int32Array, share: number): number =>
  bids.reduce((excess, bid) => (bid === NONE ? excess : excess + bid - share), 0);

/** The bid nearest what the hand expects, shaded by whether those before it bid more than their share. */
export function usualBid(expected: number, bids: Int32Array, size: number, hook: boolean): number {
  const wanted = 1.1 * expected - 0.22 - 0.11 * excessOf(bids, (0.8 * size) / bids.length);
  const bid = Math.max(0, Math.min(size, Math.round(wanted)));
  const dealing = bids.indexOf(NONE) === bids.lastIndexOf(NONE);
  if (!hook || !dealing || excessOf(bids, 0) + bid !== size) return bid;
  return bid === 0 || (wanted > bid && bid < size) ? bid + 1 : bid - 1;
}
