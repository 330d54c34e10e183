import * as v from "valibot";

export const optionsSchema = v.strictObject({
  limit: v.optional(v.picklist([50, 100]), 100),
  /** A set number of hands, in place of the limit. */
  hands: v.optional(v.nullable(v.picklist([1, 2, 4, 8])), null),
  passing: v.optional(v.boolean(), true),
  pointsOnFirstTrick: v.optional(v.boolean(), false),
  queenBreaks: v.optional(v.boolean(), false),
  jackOfDiamonds: v.optional(v.boolean(), false),
});

export type Options = v.InferOutput<typeof optionsSchema>;
