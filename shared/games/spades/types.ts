import * as v from "valibot";
import type { Seat } from "#shared/games/game.ts";
import { type Bidding, type BidEvent, type BidPhase, bidSchema } from "#shared/kit/bidding.ts";
import type { Round, RoundEvent, RoundView, Score, Series } from "#shared/kit/rounds.ts";
import { readySchema } from "#shared/kit/rounds.ts";
import { type TrickEvent, trickSchemas } from "#shared/kit/trick-moves.ts";

export const optionsSchema = v.strictObject({
  target: v.optional(v.picklist([200, 300, 500]), 500),
  /** A set number of hands, in place of the target. */
  hands: v.optional(v.nullable(v.picklist([1, 2, 4, 8])), null),
  bags: v.optional(v.boolean(), true),
  blindNil: v.optional(v.boolean(), false),
  solo: v.optional(v.boolean(), false),
});

export const moveSchema = v.variant("type", [
  bidSchema,
  v.strictObject({ type: v.literal("blindNil") }),
  v.strictObject({ type: v.literal("look") }),
  ...trickSchemas,
  readySchema,
]);

export type Options = v.InferOutput<typeof optionsSchema>;
export type Move = v.InferOutput<typeof moveSchema>;

/** All that is public in a hand. */
export interface Hand extends Series<Options>, Bidding {
  /** The bags that each seat's side brought into it. */
  bags: number[];
  /** Who may bid blind nil and has yet to choose, and who has bid it. */
  unseen: Seat[];
  blind: Seat[];
}

export type HandScore = Score & Pick<Hand, "bags">;
export type State = Series<Options, HandScore> & Round<BidPhase> & Hand;
export type View = RoundView<Options, BidPhase> & Hand;
export type Event =
  | { type: "looked"; seat: Seat }
  | { type: "blindNil"; seat: Seat }
  | BidEvent
  | TrickEvent
  | RoundEvent<HandScore>;
