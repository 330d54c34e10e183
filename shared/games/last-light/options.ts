import * as v from "valibot";
import { DIFFICULTIES } from "./content/difficulties.ts";
import { WORLD_IDS } from "./content/index.ts";

export const TOP_DIFFICULTY = DIFFICULTIES.length;

export const optionsSchema = v.strictObject({
  world: v.optional(v.picklist(WORLD_IDS), "wolfRoad"),
  /** Without it, 0. */
  difficulty: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TOP_DIFFICULTY)),
  ),
  /** One brief act, and a weaker Beacon. */
  short: v.optional(v.boolean()),
  /** The date of a daily run, which names the traveller and allows no perk or unlock. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});

export type Options = v.InferOutput<typeof optionsSchema>;
