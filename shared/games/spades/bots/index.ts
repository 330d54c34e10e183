import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { bidOf } from "#shared/kit/bidding.ts";
import * as kit from "#shared/kit/bots/bids.ts";
import type { Misfit } from "#shared/kit/bots/guess.ts";
import { CARDS, type Holdings, read } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { totalsOf } from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { isUnseen, moves } from "../rules.ts";
import { endsGame, scoreSide, sidesOf } from "../scoring.ts";
import type { Move, View } from "../types.ts";
import { nilRisk, partnerOf, tacticsFor, tricksIn, usualBid } from "./policy.ts";

const EFFORT = { cards: 40_000, deals: 400 };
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

/** A guess should give each seat a hand worth its bid, and no card that it would have played. */
function misfitFor(view: View, start: Position): Misfit {
  const { wantsTrick, isNil } = tacticsFor(kit.bidsOf(view), view.options);
  const denied = kit.deniedCards(start, (before) => {
    if (isNil(before, before.due)) return "lose";
    return wantsTrick(before) && before.holder !== partnerOf(before.due, view.options)
      ? "win"
      : null;
  });
  const dealt = new Int32Array(4);
  return (seat, hands, gone) => {
    const bid = at(view.bids, seat);
    if (bid === null || view.blind.includes(seat)) return 0;
    for (let suit = 0; suit < 4; suit++)
      dealt[suit] = read(hands, seat * 4 + suit) | read(gone, seat * 4 + suit);
    const misbid =
      bid === 0 ? 2 * Math.max(0, nilRisk(dealt, 0) - 1) : (tricksIn(dealt, 0) - bid) ** 2;
    return Math.min(8, misbid) + 1.2 * kit.deniedIn(denied, hands, seat);
  };
}

/** Blind nil fails more often than not, so it is a last hope, with a partner who can cover. */
function isDesperate(view: View, seat: Seat): boolean {
  const { hands, target } = view.options;
  const top = Math.max(...totalsOf(view));
  const closing = hands === null ? top > target - 70 : view.round === hands;
  return closing && top - at(totalsOf(view), seat) > 150 && view.bids[seat ^ 2] !== 0;
}

export function rate(view: View, random: Random): RatedMove<Move>[] {
  const { options, hand } = view;
  const seat = view.seat ?? 0;
  if (isUnseen(view, seat))
    return [
      { move: { type: "look" }, value: 0 },
      { move: { type: "blindNil" }, value: isDesperate(view, seat) ? 20 : -60 },
    ];
  const [start, bids] = [Position.of(view, seat, hand), kit.bidsOf(view)];
  const { policy } = tacticsFor(bids, options);
  const sampling = {
    start,
    policy,
    effort: EFFORT,
    value: valueFor(view, seat, bids),
    misfit: misfitFor(view, start),
  };
  if (view.phase === "play") return kit.rateRuns(moves.playable(hand, view), random, sampling);
  const legal = moves.legalBids(view, seat);
  const likely = kit.nearestBid(legal, Math.max(2, tricksIn(start.hands, seat) - 0.2)).tricks;
  const tried = legal.filter(({ tricks }) =>
    tricks === 0 ? nilRisk(start.hands, seat) < 3 : Math.abs(tricks - likely) < 2,
  );
  const usual = (hands: Holdings, each: Seat) => usualBid(hands, each, bids, options);
  const rated = kit.rateBids({ legal, tried, slope: 20 }, { seat, bids, usual }, random, sampling);
  return rated.map((each) =>
    each.move.tricks > 0 || tried.includes(each.move) ? each : { ...each, value: each.value - 100 },
  );
}

/** A beginner never bids nil, and plays high even over a partner, however many bags that brings. */
function easy(view: View): Move {
  const { hand } = view;
  if (isUnseen(view, view.seat)) return { type: "look" };
  if (view.phase === "play")
    return kit.bluntCard(moves.playable(hand, view), view, view.bids[view.seat ?? 0] !== 0);
  return kit.nearestBid(
    moves.legalBids(view, view.seat ?? 0),
    Math.max(1, kit.countHonours(hand, view)),
  );
}

function normal(view: View): Move {
  const seat = view.seat ?? 0;
  if (isUnseen(view, seat)) return { type: isDesperate(view, seat) ? "blindNil" : "look" };
  const [position, bids] = [Position.of(view, seat, view.hand), kit.bidsOf(view)];
  if (view.phase === "bid") return bidOf(usualBid(position.hands, seat, bids, view.options));
  return { type: "play", card: at(CARDS, tacticsFor(bids, view.options).policy(position)) };
}

export const bots = { easy, normal };
