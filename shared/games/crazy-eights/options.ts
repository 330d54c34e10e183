import * as v from "valibot";

export const optionsSchema = v.strictObject({
  hands: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10)), 3),
  specials: v.optional(v.boolean(), true),
  stacking: v.optional(v.boolean(), true),
  drawUntilPlayable: v.optional(v.boolean(), false),
});

export type Options = v.InferOutput<typeof optionsSchema>;
