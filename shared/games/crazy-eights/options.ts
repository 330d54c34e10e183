import * as v from "valibot";
import { wholeNumber } from "#shared/games/schemas.ts";

export const optionsSchema = v.strictObject({
  hands: v.optional(wholeNumber(1, 10), 3),
  specials: v.optional(v.boolean(), true),
  stacking: v.optional(v.boolean(), true),
  drawUntilPlayable: v.optional(v.boolean(), false),
});

export type Options = v.InferOutput<typeof optionsSchema>;
