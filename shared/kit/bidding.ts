/** A hand in which each seat bids once, from the dealer's left, the tricks that it will then play for. */
import * as v from "valibot";
import type { Card, Suit } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, range, sum } from "#shared/lists.ts";
import { type Result, refuse } from "#shared/result.ts";
import { leftOf, type Played, type Round, type RoundView, type Series } from "./rounds.ts";
import { type TrickEvent, type TrickMove, type TrickRules, trickMoves } from "./trick-moves.ts";
import type { TrickPlay } from "./tricks.ts";

export const bidSchema = v.strictObject({
  type: v.literal("bid"),
  tricks: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export type Bid = v.InferOutput<typeof bidSchema>;
export type BidEvent = Bid & { seat: Seat };
export type BidPhase = "bid" | "play";

export interface Bidding extends TrickPlay {
  /** By seat, and null until it has bid. */
  bids: (number | null)[];
}

export const bidOf = (tricks: number): Bid => ({ type: "bid", tricks });

/** What these seats have bid so far, or the whole table has. */
export const bidTotal = ({ bids }: Bidding, seats = range(bids.length)): number =>
  sum(seats.map((seat) => bids[seat] ?? 0));

export function beginBidding(
  { seats, dealer }: Series,
  hands: Card[][],
  trumps: Suit | null,
): Bidding & Round<BidPhase> {
  const leader = leftOf(dealer, seats);
  const bids = hands.map(() => null);
  return { seats, hands, trumps, leader, bids, phase: "bid", due: [leader], played: [] };
}

interface BiddingRules<Play> extends TrickRules<Play> {
  /** The code that refuses a bid. */
  bars(tricks: number, seat: Seat, play: Play): string | null;
}

export function biddingMoves<Play extends Bidding>(rules: BiddingRules<Play>) {
  const tricks = trickMoves(rules);

  function bid<State extends Play & Round>(state: State, seat: Seat, { tricks }: Bid) {
    if (tricks > at(state.hands, seat).length) return refuse("cards/bid-too-high");
    const barred = rules.bars(tricks, seat, state);
    if (barred) return refuse(barred);
    const bids = state.bids.with(seat, tricks);
    const phase = bids.includes(null) ? "bid" : "play";
    const events: BidEvent[] = [{ type: "bid", seat, tricks }];
    const due = [leftOf(seat, state.seats)];
    return { ok: true as const, state: { ...state, bids, phase, due }, events };
  }

  const legalBids = (view: Play & RoundView, seat: Seat): Bid[] =>
    range(at(view.held, seat) + 1)
      .filter((tricks) => !rules.bars(tricks, seat, view))
      .map(bidOf);

  return {
    playable: tricks.playable,
    bars: rules.bars,
    legalBids,

    legalMoves: (view: Play & RoundView, seat: Seat): (Bid | TrickMove)[] =>
      view.phase === "bid" ? legalBids(view, seat) : tricks.legalMoves(view.hand, view),

    play<State extends Play & Round>(
      state: State,
      seat: Seat,
      move: Bid | TrickMove,
    ): Result<Played<State, BidEvent | TrickEvent>> {
      if (state.phase === "bid")
        return move.type === "bid" ? bid(state, seat, move) : refuse("cards/bid-first");
      return move.type === "bid" ? refuse("cards/not-now") : tricks.play(state, seat, move);
    },
  };
}
