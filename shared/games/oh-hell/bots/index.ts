import type { Seat } from "#shared/games/game.ts";
import * as kit from "#shared/kit/bots/bids.ts";
import { read } from "#shared/kit/bots/holdings.ts";
import { misfitOf } from "#shared/kit/bots/inference.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { moves, pointsFor, sizeOf } from "../rules.ts";
import type { Move, View } from "../types.ts";
import { policyFor, tricksIn, usualBid, worthsFor } from "./policy.ts";

const SEARCH = { effort: { cards: 20_000, deals: 400, swaps: 30 }, slope: 1, margin: 0.15 };

function positionOf(view: View, played = view.played): Position {
  const position = Position.of({ ...view, played }, view.seat ?? 0, view.hand);
  position.total = sizeOf(view) * view.seats;
  position.setAside(view.turnedUp);
  return position;
}

/** The seat's points, less the mean of the others'. */
function leadOf({ tricks }: Position, bids: Int32Array, { seat, seats, options }: View): number {
  let lead = 0;
  for (let each = 0; each < seats; each++)
    lead +=
      pointsFor(read(bids, each), read(tricks, each), options) / (each === seat ? 1 : 1 - seats);
  return lead;
}

function planOf(view: View, seat: Seat): kit.Plan {
  const { hook } = view.options;
  const [start, bids, size] = [positionOf(view), kit.bidsOf(view), sizeOf(view)];
  const worths = worthsFor(positionOf(view, []));
  const expected = tricksIn(worths, start.hands, seat);
  const aimOf = ({ due, tricks }: Position) => (bids[due] === tricks[due] ? "lose" : null);
  // A bid says less of a larger hand, and of a dealer who may have been barred from another.
  const trust = (each: Seat) => (hook && each === view.dealer ? 6 : 12) / (2 + size);
  return {
    start,
    bids,
    ...SEARCH,
    policy: policyFor(bids),
    usual: (hands, each) => usualBid(tricksIn(worths, hands, each), bids, size, hook),
    isLikely: (tricks) => Math.abs(tricks - expected) < 1.6,
    value: (finished) => leadOf(finished, bids, view),
    misfit: misfitOf(
      view,
      start,
      aimOf,
      (dealt, bid, each) => trust(each) * (tricksIn(worths, dealt, 0) - bid - 0.1) ** 2,
    ),
  };
}

const { normal, rate } = kit.biddingBots(moves, planOf);

/** A beginner plays high until the bid is made, and is then left holding the other high cards. */
function easy(view: View): Move {
  const seat = view.seat ?? 0;
  if (view.phase === "bid")
    return kit.nearestBid(moves.legalBids(view, seat), kit.countHonours(view.hand, view));
  return kit.bluntCard(
    moves.playable(view.hand, view),
    view,
    trickCounts(view)[seat] !== view.bids[seat],
  );
}

export const bots = { easy, normal };
export { rate };
