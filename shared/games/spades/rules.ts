/** One hand of Spades: the bids, and then thirteen tricks. */
import { DECK, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { beginBidding, biddingMoves, bidOf, bidTotal } from "#shared/kit/bidding.ts";
import { dealHands } from "#shared/kit/hands.ts";
import { type Played, type Ready, roundView, type Series, totalsOf } from "#shared/kit/rounds.ts";
import { suitLed, trickView } from "#shared/kit/tricks.ts";
import { at, range } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { sideOf } from "./scoring.ts";
import type { Event, Hand, HandScore, Move, Options, State, View } from "./types.ts";

type HandMove = Exclude<Move, Ready>;

const BLIND_DEFICIT = 100;

export const spadesBroken = ({ played }: Hand): boolean =>
  played.some((card) => suitOf(card) === "S");

export const moves = biddingMoves<Hand>({
  bars: (tricks, seat, hand) =>
    bidTotal(hand, sideOf(seat, hand.options)) + tricks > 13 ? "spades/over-thirteen" : null,
  forbids: (card, hand) =>
    !suitLed(hand) && suitOf(card) === "S" && !spadesBroken(hand) ? "spades/unbroken" : null,
});

export function deal(series: Series<Options, HandScore>, random: Random): State {
  const totals = totalsOf(series);
  const isBehind = (seat: Seat) => at(totals, seat) <= Math.max(...totals) - BLIND_DEFICIT;
  return {
    ...series,
    ...beginBidding(series, dealHands(shuffle(DECK, random), 4, 13), "S"),
    bags: series.past.at(-1)?.bags ?? [0, 0, 0, 0],
    unseen: series.options.blindNil ? range(4).filter(isBehind) : [],
    blind: [],
  };
}

export function play(state: State, seat: Seat, move: HandMove): Result<Played<State, Event>> {
  const choosing = state.unseen.includes(seat);
  if (move.type !== "look" && move.type !== "blindNil")
    return choosing ? refuse("spades/look-first") : moves.play(state, seat, move);
  if (!choosing) return refuse("cards/not-now");
  const seen = { ...state, unseen: state.unseen.filter((each) => each !== seat) };
  if (move.type === "look") return { ok: true, state: seen, events: [{ type: "looked", seat }] };
  const bid = moves.play({ ...seen, blind: [...state.blind, seat] }, seat, bidOf(0));
  return bid.ok ? { ...bid, events: [{ type: "blindNil", seat }] } : bid;
}

export const isUnseen = ({ unseen }: Hand, seat: Seat | null): boolean =>
  seat !== null && unseen.includes(seat);

export const view = (state: State, viewer: Seat | null): View => ({
  ...roundView(state, viewer),
  ...trickView(state),
  ...(isUnseen(state, viewer) && { hand: [] }),
  past: state.past.map(({ scores }) => ({ scores })),
  bids: state.bids,
  bags: state.bags,
  unseen: state.unseen,
  blind: state.blind,
});

export const legalMoves = (view: View, seat: Seat): HandMove[] =>
  isUnseen(view, seat) ? [{ type: "look" }, { type: "blindNil" }] : moves.legalMoves(view, seat);
