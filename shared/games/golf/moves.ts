/** Which moves are allowed. The rules and `legalMoves` ask the same function, so they agree. */

import * as v from "valibot";
import type { Seat } from "#shared/games/game.ts";
import { wholeNumber } from "#shared/games/schemas.ts";
import { at } from "#shared/lists.ts";
import { countFaceDown, type Grid, isFaceUp, POSITIONS } from "./grid.ts";
import { DEFAULTS, type HouseRules } from "./options.ts";
import type { Held, Phase, View } from "./types.ts";

const position = wholeNumber(0, POSITIONS.length - 1);

export const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("draw") }),
  v.strictObject({ type: v.literal("take") }),
  v.strictObject({ type: v.literal("swap"), position }),
  v.strictObject({ type: v.literal("discard") }),
  v.strictObject({ type: v.literal("putBack") }),
  v.strictObject({ type: v.literal("flip"), position }),
  v.strictObject({ type: v.literal("decline") }),
  v.strictObject({ type: v.literal("knock") }),
  v.strictObject({ type: v.literal("ready") }),
]);

export type Move = v.InferOutput<typeof moveSchema>;

const EVERY_MOVE: readonly Move[] = [
  { type: "draw" },
  { type: "take" },
  ...POSITIONS.map((position): Move => ({ type: "swap", position })),
  { type: "discard" },
  { type: "putBack" },
  ...POSITIONS.map((position): Move => ({ type: "flip", position })),
  { type: "decline" },
  { type: "knock" },
  { type: "ready" },
];

export type RefusalCode =
  | "golf/not-due"
  | "golf/flip-first"
  | "golf/draw-first"
  | "golf/must-swap"
  | "golf/swap-or-discard"
  | "golf/must-flip"
  | "golf/flip-or-decline"
  | "golf/already-face-up"
  | "golf/no-flip-action"
  | "golf/no-knocking"
  | "golf/too-early-to-knock"
  | "golf/hole-over";

/** What decides whether a move is allowed. It is public, so a state and a view both have it. */
interface Situation {
  options: HouseRules;
  phase: Phase;
  active: Seat | null;
  grids: readonly Grid[];
  held?: Held | null;
  ready?: readonly Seat[];
}

const MOST_FACE_DOWN_TO_KNOCK = 2;

/** How many more cards a grid must turn up before play starts. */
export const flipsOwed = (grid: Grid, rules: HouseRules): number =>
  (rules.initialFlips ?? DEFAULTS.initialFlips) - (grid.length - countFaceDown(grid));

export function isDue(situation: Situation, seat: Seat): boolean {
  switch (situation.phase) {
    case "opening":
      return flipsOwed(at(situation.grids, seat), situation.options) > 0;
    case "scored":
      return !situation.ready?.includes(seat);
    case "over":
      return false;
    default:
      return seat === situation.active;
  }
}

/** Why a seat may not make a move, or null if it may. */
export function objection(situation: Situation, seat: Seat, move: Move): RefusalCode | null {
  if (!isDue(situation, seat)) return "golf/not-due";
  const { options, held } = situation;
  const grid = at(situation.grids, seat);
  const unflippable =
    move.type === "flip" && isFaceUp(grid[move.position]) ? "golf/already-face-up" : null;

  switch (situation.phase) {
    case "opening":
      return move.type === "flip" ? unflippable : "golf/flip-first";
    case "choosing":
      if (move.type === "draw" || move.type === "take") return null;
      if (move.type === "flip") return options.flipAsAction ? unflippable : "golf/no-flip-action";
      if (move.type !== "knock") return "golf/draw-first";
      if (!options.knockEarly) return "golf/no-knocking";
      return countFaceDown(grid) > MOST_FACE_DOWN_TO_KNOCK ? "golf/too-early-to-knock" : null;
    case "holding":
      if (move.type === "swap") return null;
      if (held?.from === "discard") return move.type === "putBack" ? null : "golf/must-swap";
      return move.type === "discard" ? null : "golf/swap-or-discard";
    case "flipping":
      if (move.type === "flip") return unflippable;
      if (options.flipMode === "always") return "golf/must-flip";
      return move.type === "decline" ? null : "golf/flip-or-decline";
    default:
      return move.type === "ready" ? null : "golf/hole-over";
  }
}

export function legalMoves(view: View): Move[] {
  const { seat } = view;
  return seat === null ? [] : EVERY_MOVE.filter((move) => !objection(view, seat, move));
}
