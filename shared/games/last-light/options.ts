import * as v from "valibot";
import { WORLD_IDS } from "./content/index.ts";

export const optionsSchema = v.strictObject({
  world: v.optional(v.picklist(WORLD_IDS), "wolfRoad"),
  /** The date of a daily run, which allows no perk. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});

export type Options = v.InferOutput<typeof optionsSchema>;
