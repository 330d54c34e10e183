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

const [JACK, ACE] = [9, 12];
const HONOURS = { spades: [1000, 630, 420, 200], short: [820, 610, 260], long: [820, 610] };

/** The tricks that a hand can safely bid, for its spades, guarded honours and short suits. */
export function tricksIn(hands: Holdings, seat: Seat): number {
  const spades = lengthOf(hands[seat * 4 + SPADES] ?? 0);
  // In thousandths, since code that is not yet optimised allocates every fraction.
  let tricks = 640 * spades - 1300;
  for (let suit = 0; suit < 4; suit++) {
    const holding = hands[seat * 4 + suit] ?? 0;
    const length = lengthOf(holding);
    const worths = suit === SPADES ? HONOURS.spades : length < 5 ? HONOURS.short : HONOURS.long;
    for (let depth = 0; depth < length && depth < worths.length; depth++)
      if ((holding >> (ACE - depth)) & 1) tricks += worths[depth] ?? 0;
    if (suit !== SPADES && length < 3) tricks += 64 * (3 - length) * Math.min(spades, 3);
  }
  return tricks / 1000;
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
    (bids[seat] ?? 0) -
    (tricks[seat] ?? 0) +
    (options.solo ? 0 : (bids[seat ^ 2] ?? 0) - (tricks[seat ^ 2] ?? 0));

  /** It wins for its contract, to cover, or to set the others. It ducks for a nil, under one, or to dodge bags. */
  function wantsTrick(position: Position, covers: boolean): boolean {
    const { due, holder, place, count, top } = position;
    if (covers || isNil(position, due)) return !isNil(position, due);
    const need = needOf(position, due);
    const left = 13 - (count >> 2);
    for (let rival = 0; rival < 4; rival++) {
      if (bids[rival] !== 0 || !isNil(position, rival)) continue;
      const exposed = play.playsLater(position, rival) && (place === 0 || (top & 15) < JACK);
      if ((place > 0 && holder === rival) || (exposed && need < 0.87 * left)) return false;
    }
    if (!options.bags || (need > 0 && need <= left)) return true;
    const theirs = needOf(position, due ^ 1);
    return theirs > 0 && left - theirs < 3;
  }

  const policy: Policy = (position) => {
    const { due, led, live } = position;
    const partner = partnerOf(due, options);
    const barred = live[SPADES] === WHOLE_SUIT ? SPADES : NONE;
    const covers = isNil(position, partner);
    if (!wantsTrick(position, covers))
      return led === NONE ? play.leadToLose(position, barred) : play.followToLose(position);
    if (led === NONE) return (covers ? leadToCover : play.leadToWin)(position, partner, barred);
    if (!covers) return play.followToWin(position, partner, false);
    return play.followToWin(position, NONE, play.playsLater(position, partner));
  };

  function aimOf(position: Position): Aim {
    if (isNil(position, position.due)) return "lose";
    const partner = partnerOf(position.due, options);
    const rivalled = position.holder !== partner;
    return rivalled && wantsTrick(position, isNil(position, partner)) ? "win" : null;
  }

  return { policy, aimOf };
}
