import * as v from "valibot";
import { type Card, SUITS, type Suit } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { wholeNumber } from "#shared/games/schemas.ts";
import {
  type Round,
  type RoundEvent,
  type RoundView,
  readySchema,
  type Series,
} from "#shared/kit/rounds.ts";
import { cardSchema } from "#shared/kit/trick-moves.ts";

export const optionsSchema = v.strictObject({
  hands: v.optional(wholeNumber(1, 10), 3),
  specials: v.optional(v.boolean(), true),
  stacking: v.optional(v.boolean(), true),
  drawUntilPlayable: v.optional(v.boolean(), false),
});

export const moveSchema = v.variant("type", [
  /** An eight names a `suit`, which it need not do as a last card. */
  v.strictObject({
    type: v.literal("play"),
    card: cardSchema,
    suit: v.optional(v.picklist(SUITS)),
  }),
  v.strictObject({ type: v.literal("draw") }),
  v.strictObject({ type: v.literal("pass") }),
  readySchema,
]);

export type Options = v.InferOutput<typeof optionsSchema>;
export type Move = v.InferOutput<typeof moveSchema>;

/** In `drawn`, the seat may play only the card that it drew. */
type Phase = "play" | "drawn";

/** What everyone can see, or remember. */
export interface Pile {
  /** The top card is the last. */
  pile: Card[];
  /** The suit to follow. */
  suit: Suit;
  /** 1 is clockwise. */
  direction: 1 | -1;
  /** How many cards the seat that is due must draw, unless it plays a two. */
  debt: number;
  /** For each seat, the letters of the suits that it has drawn on and not played since. */
  drewOn: string[];
}

export interface State extends Series<Options>, Round<Phase>, Pile {
  /** The next card is the first. */
  stock: Card[];
  drawn: Card | null;
  /** How many in a row have passed without drawing. */
  passes: number;
}

export interface View extends RoundView<Options, Phase>, Pile {
  /** How many cards it has. */
  stock: number;
  /** Null unless the viewer has just drawn it. */
  drawn: Card | null;
  /** What everyone was left with, once the hand is scored. */
  left: Card[][] | null;
}

export type Event =
  | { type: "played"; seat: Seat; card: Card; suit?: Suit }
  /** Only `seat` is told the cards. */
  | { type: "drew"; seat: Seat; count: number; cards?: Card[] }
  | { type: "passed" | "skipped" | "lastCard"; seat: Seat }
  | { type: "reversed" | "reshuffled" }
  | RoundEvent;
