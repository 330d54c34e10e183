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
import { cardSchema } from "#shared/kit/trick-moves.ts";

export const optionsSchema = v.strictObject({
  target: v.optional(v.picklist([50, 100, 250]), 100),
  /** A set number of hands, in place of the target. */
  hands: v.optional(v.nullable(v.picklist([1, 3, 5])), null),
  oklahoma: v.optional(v.boolean(), false),
  bigGin: v.optional(v.boolean(), false),
});

export const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("draw") }),
  v.strictObject({ type: v.literal("take") }),
  v.strictObject({ type: v.literal("pass") }),
  v.strictObject({ type: v.literal("discard"), card: cardSchema }),
  v.strictObject({ type: v.literal("knock"), card: cardSchema }),
  v.strictObject({ type: v.literal("bigGin") }),
  readySchema,
]);

export type Options = v.InferOutput<typeof optionsSchema>;
export type Move = v.InferOutput<typeof moveSchema>;

/** In `offer`, the upturned card may be taken or passed. */
type Phase = "offer" | "draw" | "discard";

export type Ending = "knock" | "undercut" | "gin" | "bigGin" | "void";

export interface HandScore extends Score {
  by: Ending;
}

/** All that both players have seen happen in a hand. */
export interface Discards {
  /** The upturned card and every discard since, even those that were taken. */
  discards: Card[];
  /** The places in `discards` of those that were taken. */
  taken: number[];
  /** Who had the first turn. The turns alternate, so this says who threw and took each card. */
  opener: Seat;
}

export interface State extends Series<Options, HandScore>, Round<Phase>, Discards {
  /** The next card is the first. */
  stock: Card[];
  /** What the seat that must discard has just drawn or taken. */
  drawn: Card | null;
  knocker: Seat | null;
}

export interface Knock {
  knocker: Seat;
  hands: Card[][];
}

export interface View extends RoundView<Options, Phase, HandScore>, Discards {
  /** How many cards it has. */
  stock: number;
  /** Null unless the viewer has just drawn or taken it. */
  drawn: Card | null;
  /** A knock lays both hands open. */
  knock: Knock | null;
}

export type Event =
  | { type: "passed"; seat: Seat }
  /** Only `seat` is told the card. */
  | { type: "drew"; seat: Seat; card?: Card }
  | { type: "took"; seat: Seat; card: Card }
  | { type: "discarded"; seat: Seat; card: Card }
  | { type: "knocked"; seat: Seat; deadwood: number }
  | RoundEvent<HandScore>;
