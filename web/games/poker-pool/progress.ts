import * as v from "valibot";
import { stored } from "#web/device/storage.ts";

/** The most stars won at each challenge. */
export const stars = stored(
  "poker-pool.stars",
  v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(3))),
  {},
  {
    merge: (own, theirs) => ({
      ...theirs,
      ...Object.fromEntries(Object.entries(own).filter(([id, won]) => won > (theirs[id] ?? 0))),
    }),
  },
);

/** The named opponents that this player has beaten. */
export const beaten = stored("poker-pool.beaten", v.array(v.string()), [], {
  merge: (own, theirs) => [...new Set([...own, ...theirs])],
});

/** Whose cue the player uses, or null for the house's. */
export const chosenCue = stored("poker-pool.cue", v.nullable(v.string()), null, {
  merge: (own, theirs) => own ?? theirs,
});
