/** Spades by rule of thumb. Self-play set the weights. */
import type { Seat } from "#shared/games/game.ts";
import {
  type Holdings,
  highestOf,
  lengthOf,
  lowestOf,
  read,
  SPADES,
  WHOLE_SUIT,
} from "#shared/kit/bots/holdings.ts";
import type { Aim } from "#shared/kit/bots/inference.ts";
import { NONE, type Policy, type Position } from "#shared/kit/bots/position.ts";
import * as play from "#shared/kit/bots/trumps.ts";
import type { Options } from "../types.ts";

const [JACK, QUEEN, KING, ACE] = [9, 10, 11, 12];

/** The tricks that a hand can safely bid, for its spades, guarded honours and short suits. */
export function tricksIn(hands: Holdings, seat: Seat): number {
  const spades = lengthOf(read(hands, seat * 4 + SPADES));
  let tricks = 0.64 * spades - 1.3;
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, seat * 4 + suit);
    const length = lengthOf(holding);
    const has = (height: number) => (holding >> height) & Number(length > ACE - height);
    if (suit === SPADES)
      tricks += has(ACE) + 0.63 * has(KING) + 0.42 * has(QUEEN) + 0.2 * has(JACK);
    else tricks += 0.82 * has(ACE) + 0.61 * has(KING) + (length < 5 ? 0.26 * has(QUEEN) : 0);
    if (suit !== SPADES && length < 3) tricks += 0.064 * (3 - length) * Math.min(spades, 3);
  }
  return tricks;
}

/** How hard it would be for a hand to take no trick. Below about 2, nil is worth bidding. */
export function nilRisk(hands: Holdings, seat: Seat): number {
  const spades = read(hands, seat * 4 + SPADES);
  let risk = 0.35 * 2 ** (highestOf(spades) - 8) + 0.55 * Math.max(0, lengthOf(spades) - 2) ** 2;
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, seat * 4 + suit);
    risk += (suit === SPADES ? 0.049 : 0.26) * play.dangerOf(holding, WHOLE_SUIT & ~holding);
  }
  return risk;
}

export const partnerOf = (seat: Seat, { solo }: Options): Seat => (solo ? NONE : seat ^ 2);

export function usualBid(hands: Holdings, seat: Seat, bids: Int32Array, options: Options): number {
  const partners = bids[partnerOf(seat, options)] ?? NONE;
  const daring =
    options.solo || partners === 0 ? 0.3 : partners === NONE ? 2.1 : 0.85 + 0.44 * partners;
  if (nilRisk(hands, seat) < daring) return 0;
  // A cover wins tricks that it would otherwise have left.
  const wanted = tricksIn(hands, seat) + (partners === 0 ? 0.9 : 0);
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
    const rating = (free ? 5.1 : 0.62 * lengthOf(holding) - above) - (suit === barred ? 100 : 0);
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
      const exposed = play.playsLater(position, rival) && (place === 0 || (top & 15) < JACK);
      if ((place > 0 && holder === rival) || (exposed && need < 0.87 * left)) return false;
    }
    const theirs = needOf(position, due ^ 1);
    return !options.bags || (need > 0 && need <= left) || (theirs > 0 && left - theirs < 3);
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

  function aimOf(position: Position): Aim {
    const { due, holder } = position;
    if (isNil(position, due)) return "lose";
    return wantsTrick(position) && holder !== partnerOf(due, options) ? "win" : null;
  }

  return { policy, aimOf };
}
