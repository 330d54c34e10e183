import * as v from "valibot";
import type { Card } from "#shared/cards/cards.ts";
import { wholeNumber } from "#shared/games/schemas.ts";
import { type Bidding, type BidEvent, type BidPhase, bidSchema } from "#shared/kit/bidding.ts";
import type { Round, RoundEvent, RoundView, Series } from "#shared/kit/rounds.ts";
import { readySchema } from "#shared/kit/rounds.ts";
import { type TrickEvent, trickSchemas } from "#shared/kit/trick-moves.ts";

export const optionsSchema = v.strictObject({
  /** In the first hand, if the deck has so many. */
  cards: v.optional(wholeNumber(1, 10), 7),
  andBack: v.optional(v.boolean(), false),
  hook: v.optional(v.boolean(), true),
  exactOnly: v.optional(v.boolean(), false),
});

export const moveSchema = v.variant("type", [bidSchema, ...trickSchemas, readySchema]);

export type Options = v.InferOutput<typeof optionsSchema>;
export type Move = v.InferOutput<typeof moveSchema>;

/** All that is public in a hand. */
export interface Hand extends Series<Options>, Bidding {
  turnedUp: Card;
}

export type State = Round<BidPhase> & Hand;
export type View = RoundView<Options, BidPhase> & Hand;
export type Event = BidEvent | TrickEvent | RoundEvent;
