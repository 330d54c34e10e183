import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import * as kit from "#shared/kit/bots/bids.ts";
import { type Holdings, read } from "#shared/kit/bots/holdings.ts";
import { misfitOf } from "#shared/kit/bots/inference.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { totalsOf } from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { isUnseen, moves } from "../rules.ts";
import { endsGame, scoreSide, sidesOf } from "../scoring.ts";
import type { Move, View } from "../types.ts";
import { nilRisk, partnerOf, tacticsFor, tricksIn, usualBid } from "./policy.ts";

const SEARCH = { effort: { cards: 40_000, deals: 300, swaps: 30 }, slope: 20, margin: 1 };
/** In points: what a bag will cost in the end, and what winning the game is worth. */
const [BAG, GAME] = [8, 150];

/** What a played-out hand gains the seat's side over the mean of the others. */
function valueFor(view: View, seat: Seat, bids: Int32Array): (finished: Position) => number {
  const { options } = view;
  const [sides, totals] = [sidesOf(options), totalsOf(view)];
  const last = view.round === options.hands;
  const hand = { ...view, bids: [...view.bids] };
  return ({ tricks }) => {
    for (let each = 0; each < 4; each++) hand.bids[each] = read(bids, each);
    let gain = 0;
    let own = 0;
    let rival = Number.NEGATIVE_INFINITY;
    let ends = last;
    for (const side of sides) {
      const { total, bags } = scoreSide(side, tricks, hand);
      const after = at(totals, at(side, 0)) + total;
      gain += (total - (last ? 0 : BAG * bags)) / (side.includes(seat) ? 1 : 1 - sides.length);
      if (side.includes(seat)) own = after;
      else rival = Math.max(rival, after);
      ends ||= options.hands === null && endsGame(after, options);
    }
    return gain + (ends && options.hands !== 1 ? GAME * Math.sign(own - rival) : 0);
  };
}

function planOf(view: View, seat: Seat): kit.Plan {
  const { options } = view;
  const [start, bids] = [Position.of(view, seat, view.hand), kit.bidsOf(view)];
  const { policy, aimOf } = tacticsFor(bids, options);
  const expected = (hands: Holdings, each: Seat, bidder: Seat) =>
    tricksIn(hands, each) + (view.bids[partnerOf(bidder, options)] === 0 ? 0.6 : 0);
  const likely = Math.max(1.6, expected(start.hands, seat, seat));
  return {
    start,
    bids,
    policy,
    ...SEARCH,
    usual: (hands, each) => usualBid(hands, each, bids, options),
    isLikely: (tricks) => tricks === 0 || Math.abs(tricks - likely) < 1.5,
    value: valueFor(view, seat, bids),
    misfit: misfitOf(view, start, aimOf, (dealt, bid, each) => {
      if (bid > 0) return (expected(dealt, 0, each) - bid) ** 2;
      return view.blind.includes(each) ? 0 : 1.5 * Math.max(0, nilRisk(dealt, 0) - 2);
    }),
  };
}

const sighted = kit.biddingBots(moves, planOf);

/** Blind nil fails more often than not, so it is a last hope, with a partner who can cover. */
function isDesperate(view: View): boolean {
  const seat = view.seat ?? 0;
  const { hands, target } = view.options;
  const top = Math.max(...totalsOf(view));
  const closing = hands === null ? top > target - 70 : view.round === hands;
  return closing && top - at(totalsOf(view), seat) > 150 && view.bids[seat ^ 2] !== 0;
}

export function rate(view: View, random: Random): RatedMove<Move>[] {
  if (!isUnseen(view, view.seat)) return sighted.rate(view, random);
  return [
    { move: { type: "look" }, value: 0 },
    { move: { type: "blindNil" }, value: isDesperate(view) ? 20 : -60 },
  ];
}

/** A beginner never bids nil, and plays high even over a partner, however many bags that brings. */
function easy(view: View): Move {
  const { hand } = view;
  const seat = view.seat ?? 0;
  if (isUnseen(view, seat)) return { type: "look" };
  return view.phase === "bid"
    ? kit.nearestBid(moves.legalBids(view, seat), Math.max(1, kit.countHonours(hand, view)))
    : kit.bluntCard(moves.playable(hand, view), view, view.bids[seat] !== 0);
}

function normal(view: View): Move {
  if (!isUnseen(view, view.seat)) return sighted.normal(view);
  return { type: isDesperate(view) ? "blindNil" : "look" };
}

export const bots = { easy, normal };
