import type { Seat } from "#shared/games/game.ts";
import { bidTotal } from "#shared/kit/bidding.ts";
import { leadersOf, type Series, totalsOf } from "#shared/kit/rounds.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at, range } from "#shared/lists.ts";
import type { Hand, HandScore, Options } from "./types.ts";

export const FLOOR = -200;
export const [BAG_LIMIT, BAG_PENALTY] = [10, 100];

export const sideOf = (seat: Seat, { solo }: Options): Seat[] =>
  solo ? [seat] : [seat % 2, (seat % 2) + 2];

export const sidesOf = (options: Options): Seat[][] =>
  range(options.solo ? 4 : 2).map((seat) => sideOf(seat, options));

export const nilStake = (seat: Seat, { blind }: Hand): number => (blind.includes(seat) ? 200 : 100);

/** A side's score, item by item, if each seat takes these tricks. */
export function scoreSide(side: Seat[], tricks: ArrayLike<number>, hand: Hand) {
  const bid = bidTotal(hand, side);
  let won = 0;
  let nils = 0;
  for (const seat of side) {
    won += at(tricks, seat);
    if (hand.bids[seat] === 0) nils += (tricks[seat] === 0 ? 1 : -1) * nilStake(seat, hand);
  }
  const contract = won >= bid ? 10 * bid : -10 * bid;
  const extra = Math.max(0, won - bid);
  const bags = hand.options.bags ? at(hand.bags, at(side, 0)) + extra : 0;
  const penalty = BAG_PENALTY * Math.floor(bags / BAG_LIMIT);
  const total = contract + extra + nils - penalty;
  return { bid, won, contract, extra, penalty, total, bags: bags % BAG_LIMIT };
}

export function scoreHand(hand: Hand): HandScore {
  const sides = range(4).map((seat) =>
    scoreSide(sideOf(seat, hand.options), trickCounts(hand), hand),
  );
  return { scores: sides.map(({ total }) => total), bags: sides.map(({ bags }) => bags) };
}

export const endsGame = (total: number, { target }: Options): boolean =>
  total >= target || total <= FLOOR;

export function winners({ options, past }: Series<Options>): Seat[] | null {
  const after = (hands: number) => totalsOf({ seats: 4, past: past.slice(0, hands) });
  const leaders = leadersOf(after(past.length), "high");
  if (options.hands !== null) return past.length === options.hands ? leaders : null;
  // Once level sides have played on, the next lead wins, wherever the totals then stand.
  const reached = past.some((_, hand) => after(hand + 1).some((total) => endsGame(total, options)));
  return reached && leaders.length === sideOf(0, options).length ? leaders : null;
}
