import * as v from "valibot";
import { off } from "#shared/games/schemas.ts";

const MATCH_LENGTHS = [1, 4, 8, 16] as const;

export const optionsSchema = v.strictObject({
  boards: v.optional(v.picklist(MATCH_LENGTHS), 16),
  negation: off,
  sequence: off,
  parity: off,
});

export type Options = v.InferOutput<typeof optionsSchema>;
