/** What this device keeps between runs. */
import * as v from "valibot";
import { WORLD_IDS } from "#shared/games/last-light/content/index.ts";
import { scoreOf } from "#shared/games/last-light/counts.ts";
import type { Options } from "#shared/games/last-light/options.ts";
import {
  mergeProgress,
  NO_PROGRESS,
  owns,
  Progress,
  withRun,
} from "#shared/games/last-light/progress.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { Count } from "#shared/protocol/fields.ts";
import { stored } from "#web/device/storage.ts";

export const progress = stored("last-light.progress", Progress, NO_PROGRESS, {
  merge: mergeProgress,
});
const lastWorld = stored("last-light.world", v.picklist(WORLD_IDS), "wolfRoad");

/** The first attempt at the latest daily run: its table, and its result once it has one. */
export const daily = stored(
  "last-light.daily",
  v.nullable(
    v.object({
      date: v.string(),
      table: v.string(),
      result: v.optional(v.object({ won: v.boolean(), score: Count })),
    }),
  ),
  null,
);

/** Whether a game is the scored try. A rematch and an unscored replay keep its date, and are not. */
export const isScoredDaily = (id: string): boolean =>
  daily.value !== null && id === `${daily.value.table}/1`;

/** For a new table: the world of the last run. */
export const usualOptions = (): Options => ({
  world: owns(progress.value, lastWorld.value) ? lastWorld.value : "wolfRoad",
});

/** Counts a finished run once, however often it is looked at. */
export function recordRun(id: string, view: View): void {
  const after = withRun(progress.peek(), id, view);
  if (after === progress.peek()) return;
  progress.value = after;
  const { world } = view.options;
  const attempt = daily.peek();
  if (attempt && isScoredDaily(id))
    daily.value = { ...attempt, result: { won: view.ending === "won", score: scoreOf(view) } };
  if (!view.options.daily && owns(after, world)) lastWorld.value = world;
}
