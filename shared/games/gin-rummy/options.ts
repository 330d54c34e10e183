import * as v from "valibot";

export const optionsSchema = v.strictObject({
  target: v.optional(v.picklist([50, 100, 250]), 100),
  /** A set number of hands, in place of the target. */
  hands: v.optional(v.nullable(v.picklist([1, 3, 5])), null),
  oklahoma: v.optional(v.boolean(), false),
  bigGin: v.optional(v.boolean(), false),
});

export type Options = v.InferOutput<typeof optionsSchema>;
