/** What this device keeps between runs. */
import * as v from "valibot";
import {
  PERK_IDS,
  PERKS,
  type Perk,
  WORLD_IDS,
  type WorldId,
  worldOf,
} from "#shared/games/last-light/content/index.ts";
import { scoreOf } from "#shared/games/last-light/counts.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { stored } from "#web/device/storage.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const RUNS_KEPT = 100;
const WIN_SPARKS = 3;

const Progress = v.object({
  sparks: count,
  worlds: v.record(v.string(), v.object({ played: count, won: count })),
  /** Newest last. */
  runs: v.array(
    v.object({ id: v.string(), world: v.string(), won: v.boolean(), score: count, sparks: count }),
  ),
});

export const progress = stored(
  "last-light.progress",
  Progress,
  {
    sparks: 0,
    worlds: {},
    runs: [],
  },
  { merge: (own, theirs) => (theirs.sparks >= own.sparks ? theirs : own) },
);
export const lastWorld = stored("last-light.world", v.picklist(WORLD_IDS), "wolfRoad");

/** The first attempt at the latest daily run: its table, and its result once it has one. */
export const daily = stored(
  "last-light.daily",
  v.nullable(
    v.object({
      date: v.string(),
      table: v.string(),
      result: v.optional(v.object({ won: v.boolean(), score: count })),
    }),
  ),
  null,
);

/** Whether a game is the scored try. A rematch and an unscored replay keep its date, and are not. */
export const isScoredDaily = (id: string): boolean =>
  daily.value !== null && id === `${daily.value.table}/1`;

export const isOpen = (world: WorldId): boolean => progress.value.sparks >= worldOf(world).sparks;
export const openPerks = (): Perk[] =>
  PERK_IDS.filter((perk) => progress.value.sparks >= PERKS[perk]);

/** Counts a finished run once, however often it is looked at. A conceded run has no `ending`. */
export function recordRun(id: string, view: View): void {
  const { sparks, worlds, runs } = progress.peek();
  if (runs.some((run) => run.id === id)) return;
  const { world } = view.options;
  const won = view.ending === "won";
  const result = { won, score: scoreOf(view) };
  const earned = view.ending ? view.act + (won ? WIN_SPARKS : 0) : 0;
  const before = worlds[world] ?? { played: 0, won: 0 };
  progress.value = {
    sparks: sparks + earned,
    worlds: { ...worlds, [world]: { played: before.played + 1, won: before.won + Number(won) } },
    runs: [...runs, { id, world, ...result, sparks: earned }].slice(-RUNS_KEPT),
  };
  const attempt = daily.peek();
  if (attempt && isScoredDaily(id)) daily.value = { ...attempt, result };
  if (!view.options.daily && isOpen(world)) lastWorld.value = world;
}
