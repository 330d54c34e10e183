import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { bidOf } from "#shared/kit/bidding.ts";
import * as kit from "#shared/kit/bots/bids.ts";
import type { Misfit } from "#shared/kit/bots/guess.ts";
import { CARDS, type Holdings, read } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { moves, pointsFor, sizeOf } from "../rules.ts";
import type { Move, View } from "../types.ts";
import { policyFor, tricksIn, usualBid, worthsFor } from "./policy.ts";

const EFFORT = { cards: 20_000, deals: 500 };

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

/** A guess should give each seat a hand worth its bid, and no card that it would have played. */
function misfitFor(view: View, start: Position, worths: Float64Array): Misfit {
  const denied = kit.deniedCards(start, ({ due, tricks }) =>
    view.bids[due] === tricks[due] ? "lose" : null,
  );
  const trust = 6 / (2 + sizeOf(view) / 2);
  return (seat, hands, gone) => {
    const bid = at(view.bids, seat);
    if (bid === null) return 0;
    const hooked = view.options.hook && seat === view.dealer;
    const misbid =
      (hooked ? trust / 2 : trust) * (tricksIn(worths, hands, seat, gone) - bid - 0.1) ** 2;
    return Math.min(8, misbid) + 1.5 * kit.deniedIn(denied, hands, seat);
  };
}

export function rate(view: View, random: Random): RatedMove<Move>[] {
  const seat = view.seat ?? 0;
  const [start, bids] = [positionOf(view), kit.bidsOf(view)];
  const worths = worthsFor(positionOf(view, []));
  const sampling = {
    start,
    policy: policyFor(bids),
    value: (finished: Position) => leadOf(finished, bids, view),
    effort: EFFORT,
    misfit: misfitFor(view, start, worths),
  };
  if (view.phase === "play") return kit.rateRuns(moves.playable(view.hand, view), random, sampling);
  const legal = moves.legalBids(view, seat);
  const expected = tricksIn(worths, start.hands, seat);
  const tried = legal.filter(({ tricks }) => Math.abs(tricks - expected) < 1.7);
  const usual = (hands: Holdings, each: Seat) =>
    usualBid(tricksIn(worths, hands, each), bids, sizeOf(view), view.options.hook);
  return kit.rateBids({ legal, tried, slope: 1 }, { seat, bids, usual }, random, sampling);
}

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

function normal(view: View): Move {
  const [position, bids] = [positionOf(view), kit.bidsOf(view)];
  if (view.phase === "play") return { type: "play", card: at(CARDS, policyFor(bids)(position)) };
  const expected = tricksIn(worthsFor(position), position.hands, view.seat ?? 0);
  return bidOf(usualBid(expected, bids, sizeOf(view), view.options.hook));
}

export const bots = { easy, normal };
