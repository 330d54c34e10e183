/** Which moves are allowed. The rules and `legalMoves` ask the same function, so they agree. */
import * as v from "valibot";
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { type Ready, readySchema, whenDue } from "#shared/kit/rounds.ts";
import { trickSchemas } from "#shared/kit/trick-moves.ts";
import { BIDS, LEVELS, outbids, STRAINS } from "./auction.ts";
import { DETAINABLE } from "./detention.ts";
import { teamOf } from "./seats.ts";
import { playOf, tricks } from "./tricks.ts";
import type { Board, Phase, View } from "./types.ts";

export const moveSchema = v.variant("type", [
  ...trickSchemas,
  v.strictObject({ type: v.literal("pass") }),
  v.strictObject({
    type: v.literal("bid"),
    level: v.picklist(LEVELS),
    strain: v.picklist(STRAINS),
  }),
  v.strictObject({ type: v.literal("double") }),
  v.strictObject({ type: v.literal("redouble") }),
  v.strictObject({ type: v.literal("detain"), card: v.picklist(DETAINABLE), faceUp: v.boolean() }),
  v.strictObject({ type: v.literal("flip"), card: v.picklist(DETAINABLE) }),
  readySchema,
]);

export type Move = v.InferOutput<typeof moveSchema>;

export type BoardMove = Exclude<Move, Ready>;

export type RefusalCode = `broken-ark/${
  | "still-bidding"
  | "auction-over"
  | "board-over"
  | "bid-too-low"
  | "nothing-to-double"
  | "nothing-to-redouble"
  | "not-in-hand"
  | "already-detained"
  | "nothing-to-flip"
  | "follow-suit"}`;

/** Why a seat that is due may not make a move. It tells nothing of another hand. */
export function objection(
  board: Board & { phase: Phase },
  seat: Seat,
  hand: Card[],
  move: Move,
): RefusalCode | null {
  const { phase, contract, detentions } = board;
  if (phase === "scored" || phase === "over")
    return move.type === "ready" ? null : "broken-ark/board-over";
  if (phase === "play") {
    if (move.type === "claim") return null;
    if (move.type !== "play") return "broken-ark/auction-over";
    if (!hand.includes(move.card)) return "broken-ark/not-in-hand";
    return tricks.playable(hand, playOf(board)).includes(move.card)
      ? null
      : "broken-ark/follow-suit";
  }
  const ours = contract && teamOf(contract.declarer) === teamOf(seat);
  switch (move.type) {
    case "pass":
      return null;
    case "bid":
      return outbids(move, contract) ? null : "broken-ark/bid-too-low";
    case "double":
      return contract?.doubled === 0 && !ours ? null : "broken-ark/nothing-to-double";
    case "redouble":
      return contract?.doubled === 1 && ours ? null : "broken-ark/nothing-to-redouble";
    case "detain":
    case "flip": {
      if (!hand.includes(move.card)) return "broken-ark/not-in-hand";
      const detention = detentions.find(({ card }) => card === move.card);
      if (move.type === "detain") return detention ? "broken-ark/already-detained" : null;
      return detention?.faceUp === false ? null : "broken-ark/nothing-to-flip";
    }
    default:
      return "broken-ark/still-bidding";
  }
}

const CALLS: readonly BoardMove[] = [
  { type: "pass" },
  { type: "double" },
  { type: "redouble" },
  ...BIDS.map((bid): BoardMove => ({ type: "bid", ...bid })),
  ...DETAINABLE.flatMap((card): BoardMove[] => [
    { type: "detain", card, faceUp: false },
    { type: "detain", card, faceUp: true },
    { type: "flip", card },
  ]),
];

export const movesWithin = (view: View, seat: Seat): BoardMove[] =>
  view.phase === "play"
    ? tricks.legalMoves(view.hand, playOf(view))
    : CALLS.filter((move) => !objection(view, seat, view.hand, move));

export const legalMoves = whenDue(movesWithin);
