import * as v from "valibot";
import { DECK, SUITS } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { wholeNumber } from "#shared/games/schemas.ts";
import { at } from "#shared/lists.ts";
import { listedShots } from "./aims.ts";
import { liveSchema } from "./feel.ts";
import { HAND_SIZE } from "./hands.ts";
import { lengthOf } from "./physics/table.ts";
import { freeSuits } from "./pots.ts";
import { isVacant } from "./spots.ts";
import type { Phase, PoolState, View } from "./types.ts";

const finite = v.pipe(v.number(), v.finite());
const point = v.pipe(v.strictTuple([finite, finite]), v.readonly());

export const moveSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("shoot"),
    /** Where the cue ball goes. Its length is the power, up to 1. */
    vector: point,
    /** Side and top, within the unit circle. Above 0 they are right and follow. */
    spin: v.optional(point),
    /** With ball in hand, where to put the cue ball first. */
    from: v.optional(point),
    /** What the shot is meant to do. It names the move, and the rules ignore it. */
    call: v.optional(v.strictObject({ ball: wholeNumber(0, 15), pocket: wholeNumber(0, 5) })),
  }),
  v.strictObject({ type: v.literal("suit"), suit: v.picklist(SUITS) }),
  v.strictObject({ type: v.literal("wild"), card: v.picklist(DECK) }),
  v.strictObject({ type: v.literal("discard"), card: v.picklist(DECK) }),
  v.strictObject({ type: v.literal("endTurn") }),
  v.strictObject({ type: v.literal("stand") }),
  v.strictObject({ type: v.literal("accept") }),
  v.strictObject({ type: v.literal("rerack") }),
  v.strictObject({ type: v.literal("ready") }),
  v.strictObject({
    type: v.literal("tune"),
    feel: v.strictObject(liveSchema.entries),
  }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type Shot = Extract<Move, { type: "shoot" }>;

export const LEAST_POWER = 0.02;
/** A vector that was scaled to 1 may come out a hair longer. */
const UNIT = 1.000001;

const ALLOWED: Record<Phase, Move["type"][]> = {
  break: ["shoot"],
  illegalBreak: ["accept", "rerack"],
  shot: ["shoot", "endTurn", "stand"],
  suit: ["suit"],
  wild: ["wild"],
  discard: ["discard"],
  between: ["ready"],
  over: [],
};

export type RefusalCode = `poker-pool/${
  | "not-now"
  | "bad-power"
  | "bad-spin"
  | "not-in-hand"
  | "bad-spot"
  | "over-pocket"
  | "suit-taken"
  | "card-held"
  | "card-not-held"
  | "must-shoot"
  | "cannot-stand"}`;

/** Why the shooter may not make a move. */
export function objection(state: PoolState, move: Move): RefusalCode | null {
  if (move.type === "tune") return null;
  if (!ALLOWED[state.phase].includes(move.type)) return "poker-pool/not-now";
  if (state.solo && (move.type === "endTurn" || move.type === "stand")) return "poker-pool/not-now";
  const hand = at(state.hands, state.shooter);
  switch (move.type) {
    case "shoot": {
      const power = lengthOf(...move.vector);
      if (!(power >= LEAST_POWER && power <= UNIT)) return "poker-pool/bad-power";
      if (move.spin && lengthOf(...move.spin) > UNIT) return "poker-pool/bad-spin";
      if (!move.from) return null;
      if (!state.inHand) return "poker-pool/not-in-hand";
      return isVacant(move.from, state) ? null : "poker-pool/bad-spot";
    }
    case "suit":
      return freeSuits(state).includes(move.suit) ? null : "poker-pool/suit-taken";
    case "wild":
      return hand.includes(move.card) ? "poker-pool/card-held" : null;
    case "discard":
      return hand.includes(move.card) ? null : "poker-pool/card-not-held";
    case "endTurn":
      return state.turn === "scoring" ? null : "poker-pool/must-shoot";
    case "stand":
      return state.turn === "fresh" && hand.length === HAND_SIZE ? null : "poker-pool/cannot-stand";
    default:
      return null;
  }
}

const CHOICES: readonly Move[] = [
  ...(["endTurn", "stand", "accept", "rerack", "ready"] as const).map((type) => ({ type })),
  ...SUITS.map((suit): Move => ({ type: "suit", suit })),
  ...DECK.map((card): Move => ({ type: "wild", card })),
];

/** Every legal move but the shots. */
export function choicesOf(state: PoolState): Move[] {
  const discards = at(state.hands, state.shooter).map((card): Move => ({ type: "discard", card }));
  return [...CHOICES, ...discards].filter((move) => !objection(state, move));
}

export const isAiming = ({ phase }: PoolState): boolean => phase === "break" || phase === "shot";

export function waitingOn({ phase, shooter, series }: PoolState): Seat[] {
  if (phase === "between") return series?.due ?? [];
  return phase === "over" ? [] : [shooter];
}

/** Shots are endless, so it lists one for each ball and pocket that can be paired. */
export function legalMoves(view: View): Move[] {
  if (view.seat === null || !waitingOn(view).includes(view.seat)) return [];
  return [...choicesOf(view), ...(isAiming(view) ? listedShots(view) : [])];
}
