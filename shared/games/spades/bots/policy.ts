/** Spades by rule of thumb. Self-play set the weights. */
import type { Seat } from "#shared/games/game.ts";
import { excessOf } from "#shared/kit/bots/bids.ts";
import {
  type Holdings,
  highestOf,
  lengthOf,
  lowestOf,
  read,
  SPADES,
  WHOLE_SUIT,
} from "#shared/kit/bots/holdings.ts";
import { NONE, type Policy, type Position } from "#shared/kit/bots/position.ts";
import * as play from "#shared/kit/bots/trumps.ts";
import type { Options } from "../types.ts";

const [JACK, QUEEN, KING, ACE] = [9, 10, 11, 12];

/** The tricks that a hand can expect: guarded honours, long spades, and ruffs with the spare ones. */
export function tricksIn(hands: Holdings, seat: Seat): number {
  const spades = lengthOf(read(hands, seat * 4 + SPADES));
  let tricks = 0.1 + 0.15 * spades + 0.65 * Math.max(0, spades - 3);
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, seat * 4 + suit);
    const length = lengthOf(holding);
    const has = (height: number) => (holding >> height) & Number(length > ACE - height);
    if (suit === SPADES)
      tricks += 0.85 * has(ACE) + 0.7 * has(KING) + 0.5 * has(QUEEN) + 0.25 * has(JACK);
    else if (length < 5) tricks += 0.95 * has(ACE) + 0.65 * has(KING) + 0.25 * has(QUEEN);
    else tricks += 0.85 * has(ACE) + 0.4 * has(KING);
    if (suit !== SPADES && length < 3) tricks += 0.13 * (3 - length) * Math.min(spades, 3);
  }
  return tricks;
}

/** How hard it would be for a hand to take no trick. Below 1, nil is worth bidding. */
export function nilRisk(hands: Holdings, seat: Seat): number {
  const spades = read(hands, seat * 4 + SPADES);
  let risk = 0.2 * 2 ** (highestOf(spades) - 8) + 0.6 * Math.max(0, lengthOf(spades) - 2) ** 2;
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, seat * 4 + suit);
    risk += (suit === SPADES ? 0.15 : 0.085) * play.dangerOf(holding, WHOLE_SUIT & ~holding);
  }
  return risk;
}

export const partnerOf = (seat: Seat, { solo }: Options): Seat => (solo ? NONE : seat ^ 2);

export function usualBid(hands: Holdings, seat: Seat, bids: Int32Array, options: Options): number {
  const partners = bids[partnerOf(seat, options)] ?? NONE;
  const daring =
    options.solo || partners === 0 ? 0.5 : partners === NONE ? 1.05 : 0.8 + 0.1 * partners;
  if (nilRisk(hands, seat) < daring) return 0;
  const wanted = tricksIn(hands, seat) - (partners === 0 ? 0.15 : 0.2) - 0.1 * excessOf(bids, 3.1);
  return Math.min(13 - Math.max(0, partners), Math.max(1, Math.round(wanted)));
}

/** A cover leads its best card, or a low one where the nil can throw away. */
function leadToCover(position: Position, partner: Seat, barred: number): number {
  let choice = NONE;
  let most = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    const holding = play.heldIn(position, suit);
    if (holding === 0) continue;
    const free = play.isVoid(position, partner, suit);
    const above = lengthOf(play.over(play.unseenIn(position, suit), highestOf(holding)));
    const rating = (free ? 1.5 : 0.3 * lengthOf(holding) - above) - (suit === barred ? 100 : 0);
    const height = free && above ? lowestOf(holding) : highestOf(holding);
    if (rating > most) {
      choice = suit * 16 + height;
      most = rating;
    }
  }
  return choice;
}

export function tacticsFor(bids: Int32Array, options: Options) {
  const isNil = ({ tricks }: Position, seat: Seat) => bids[seat] === 0 && tricks[seat] === 0;
  const needOf = ({ tricks }: Position, seat: Seat) =>
    read(bids, seat) -
    read(tricks, seat) +
    (options.solo ? 0 : read(bids, seat ^ 2) - read(tricks, seat ^ 2));

  /** It wins for its contract, to cover, or to set the others. It ducks for a nil, under one, or to dodge bags. */
  function wantsTrick(position: Position): boolean {
    const { due, holder, place, count, top } = position;
    const partner = partnerOf(due, options);
    if (isNil(position, due) || isNil(position, partner)) return !isNil(position, due);
    const need = needOf(position, due);
    const left = 13 - (count >> 2);
    for (let rival = 0; rival < 4; rival++) {
      if (!isNil(position, rival)) continue;
      const exposed = play.playsLater(position, rival) && (place === 0 || (top & 15) < 7.5);
      if ((place > 0 && holder === rival) || (exposed && need < 0.4 * left)) return false;
    }
    const theirs = needOf(position, due ^ 1);
    return !options.bags || (need > 0 && need <= left) || (theirs > 0 && left - theirs < 2.5);
  }

  const policy: Policy = (position) => {
    const { due, led, live } = position;
    const partner = partnerOf(due, options);
    const barred = live[SPADES] === WHOLE_SUIT ? SPADES : NONE;
    if (!wantsTrick(position))
      return led === NONE ? play.leadToLose(position, barred) : play.followToLose(position);
    if (!isNil(position, partner))
      return led === NONE
        ? play.leadToWin(position, partner, barred)
        : play.followToWin(position, partner, false);
    if (led === NONE) return leadToCover(position, partner, barred);
    return play.followToWin(position, NONE, play.playsLater(position, partner));
  };

  return { policy, wantsTrick, isNil };
}
