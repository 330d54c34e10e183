import * as v from "valibot";
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import {
  type Round,
  type RoundEvent,
  type RoundView,
  readySchema,
  type Score,
  type Series,
} from "#shared/kit/rounds.ts";
import { cardSchema, type TrickEvent, trickSchemas } from "#shared/kit/trick-moves.ts";
import type { TrickPlay } from "#shared/kit/tricks.ts";

export const optionsSchema = v.strictObject({
  limit: v.optional(v.picklist([50, 100]), 100),
  /** A set number of hands, in place of the limit. */
  hands: v.optional(v.nullable(v.picklist([1, 2, 4, 8])), null),
  passing: v.optional(v.boolean(), true),
  pointsOnFirstTrick: v.optional(v.boolean(), false),
  queenBreaks: v.optional(v.boolean(), false),
  jackOfDiamonds: v.optional(v.boolean(), false),
});

export const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("pass"), cards: v.pipe(v.array(cardSchema), v.maxLength(13)) }),
  ...trickSchemas,
  readySchema,
]);

export type Options = v.InferOutput<typeof optionsSchema>;
export type Move = v.InferOutput<typeof moveSchema>;

type Phase = "pass" | "play";

export interface HandScore extends Score {
  /** Who shot the moon, if anyone did. */
  moon?: Seat;
}

export interface State extends Series<Options, HandScore>, Round<Phase>, TrickPlay {
  /** What each seat gave away. */
  passes: Card[][];
}

export interface View extends RoundView<Options, Phase, HandScore>, TrickPlay {
  /** What the viewer gave away, and what they were given once everyone had passed. */
  passed: Card[];
  received: Card[];
}

export type Event =
  /** Only `seat` is told the cards. */
  | { type: "passed"; seat: Seat; to: Seat; cards?: Card[] }
  | { type: "received"; seat: Seat; from: Seat; cards?: Card[] }
  | TrickEvent
  | RoundEvent<HandScore>;
