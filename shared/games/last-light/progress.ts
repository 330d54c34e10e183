/**
 * What a player keeps between runs. Every part only grows, and the sparks in hand are worked out from
 * them, so two devices merge in either order and lose nothing.
 */
import * as v from "valibot";
import { sum } from "#shared/lists.ts";
import { LOCKED_BOONS } from "./content/basics.ts";
import { PERK_IDS, TRAVELLER_IDS, WORLD_IDS, type WorldId } from "./content/index.ts";
import { LOCKED_RELICS } from "./content/relics.ts";
import { scoreOf } from "./counts.ts";
import { FEATS, featProgress, featsDone, isFullWin, marksOf, tallyOf } from "./feats.ts";
import { type Options, TOP_DIFFICULTY } from "./options.ts";
import type { View } from "./types.ts";

export interface Unlock {
  id: string;
  sort: "world" | "traveller" | "perk" | "card" | "relic";
  cost: number;
}

const priced = (sort: Unlock["sort"], ids: string[], cost: number, rise: number): Unlock[] =>
  ids.map((id, index) => ({ id, sort, cost: cost + rise * index }));

export const UNLOCKS: Unlock[] = [
  ...priced("world", WORLD_IDS.slice(1), 4, 2),
  ...priced("traveller", TRAVELLER_IDS.slice(1), 6, 4),
  ...priced("perk", PERK_IDS, 8, 2),
  ...priced("card", Object.keys(LOCKED_BOONS), 3, 1),
  ...priced("relic", Object.keys(LOCKED_RELICS), 5, 1),
];

const WIN_SPARKS = 3;
const NEAR = 3;
/** What 0.1.1 opened at each total of sparks. Whoever had reached one keeps it, and the sparks too. */
const FIRST_UNLOCKS = {
  mothMill: 4,
  earlyStart: 8,
  rimeFerry: 14,
  thickCoat: 20,
  magpieMarket: 28,
  forager: 36,
};

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ids = v.array(v.string());
const Totals = {
  sparks: count,
  worlds: v.record(v.string(), v.object({ played: count, won: count })),
};

const Runs = v.array(
  v.object({
    id: v.string(),
    world: v.string(),
    won: v.boolean(),
    score: count,
    /** Apart from its feats'. */
    sparks: count,
    difficulty: v.optional(count),
    short: v.optional(v.boolean()),
    /** The feats that it completed, and the difficulty that it opened. */
    feats: v.optional(ids),
    opened: v.optional(count),
  }),
);

const Kept = v.object({
  /** From the runs of 0.1.1 that it no longer listed. */
  carried: v.object(Totals),
  /** Newest last. */
  runs: Runs,
  bests: v.record(v.string(), count),
  bought: ids,
  /** Owned without paying. */
  given: ids,
});

export type Progress = v.InferOutput<typeof Kept>;

const FirstFormat = v.pipe(
  v.object({ ...Totals, runs: Runs }),
  v.transform(({ sparks, worlds, runs }): Progress => {
    const unlisted = Object.entries(worlds).map(([world, { played, won }]) => {
      const listed = runs.filter((run) => run.world === world);
      const wins = listed.filter((run) => run.won).length;
      return [
        world,
        { played: Math.max(0, played - listed.length), won: Math.max(0, won - wins) },
      ] as const;
    });
    return {
      carried: {
        sparks: Math.max(0, sparks - sum(runs.map((run) => run.sparks))),
        worlds: Object.fromEntries(unlisted),
      },
      runs,
      bests: {},
      bought: [],
      given: Object.entries(FIRST_UNLOCKS).flatMap(([id, total]) => (sparks >= total ? id : [])),
    };
  }),
);

export const Progress = v.union([Kept, FirstFormat]);

export const NO_PROGRESS: Progress = {
  carried: { sparks: 0, worlds: {} },
  runs: [],
  bests: {},
  bought: [],
  given: [],
};

function merged<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  both: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const all = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) all.set(key, both(all.get(key) ?? value, value));
  return Object.fromEntries(all);
}

const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])].sort();

/** If both devices spent the same sparks, both purchases stand, and the next sparks settle the difference. */
export const mergeProgress = (a: Progress, b: Progress): Progress => ({
  carried: {
    sparks: Math.max(a.carried.sparks, b.carried.sparks),
    worlds: merged(a.carried.worlds, b.carried.worlds, (x, y) => ({
      played: Math.max(x.played, y.played),
      won: Math.max(x.won, y.won),
    })),
  },
  runs: [...new Map([...b.runs, ...a.runs].map((run) => [run.id, run])).values()],
  bests: merged(a.bests, b.bests, Math.max),
  bought: union(a.bought, b.bought),
  given: union(a.given, b.given),
});

/** The sparks in hand. */
export function sparksOf(progress: Progress): number {
  const { carried, runs, bought, given } = progress;
  const earned = sum([carried, ...runs, ...featsDone(progress)].map(({ sparks }) => sparks));
  const paid = UNLOCKS.filter(({ id }) => bought.includes(id) && !given.includes(id));
  return Math.max(0, earned - sum(paid.map(({ cost }) => cost)));
}

/** True too of whatever needs no unlock. */
export const owns = ({ bought, given }: Progress, id: string): boolean =>
  bought.includes(id) || given.includes(id) || !UNLOCKS.some((unlock) => unlock.id === id);

/** Nothing changes if it is owned already, or too dear. */
export function buy(progress: Progress, id: string): Progress {
  const unlock = UNLOCKS.find((each) => each.id === id);
  if (!unlock || owns(progress, id) || unlock.cost > sparksOf(progress)) return progress;
  return { ...progress, bought: union(progress.bought, [id]) };
}

/** The `unlocked` of the move that sets out. */
export const findsOf = (progress: Progress): string[] =>
  UNLOCKS.filter(({ id, sort }) => (sort === "card" || sort === "relic") && owns(progress, id)).map(
    ({ id }) => id,
  );

/** `open` is the highest difficulty that may be chosen: one above the highest that was won. */
export function recordIn(
  progress: Progress,
  world: WorldId,
): { played: number; won: number; open: number } {
  const { played, won } = tallyOf(progress, world);
  const beaten = progress.runs.reduce(
    (top, run) =>
      run.won && !run.short && run.world === world ? Math.max(top, run.difficulty ?? 0) : top,
    0,
  );
  return { played, won, open: won > 0 ? Math.min(TOP_DIFFICULTY, beaten + 1) : 0 };
}

/** Counts a finished run once, however often it is looked at. A conceded run has no `ending`, and earns nothing. */
export function withRun(progress: Progress, id: string, view: View): Progress {
  if (progress.runs.some((run) => run.id === id)) return progress;
  const { world, difficulty = 0, short } = view.options;
  const won = view.ending === "won";
  const sparks = view.ending ? view.act + (isFullWin(view) ? WIN_SPARKS + difficulty : 0) : 0;
  const run = {
    id,
    world,
    won,
    score: scoreOf(view),
    sparks,
    ...(difficulty > 0 && { difficulty }),
    ...(short && { short }),
  };
  const bests = merged(progress.bests, view.ending ? marksOf(view) : {}, Math.max);
  const after = { ...progress, bests, runs: [...progress.runs, run] };
  const before = featsDone(progress);
  const feats = featsDone(after).flatMap((feat) => (before.includes(feat) ? [] : feat.id));
  const { open } = recordIn(after, world);
  const news = {
    ...(feats.length > 0 && { feats }),
    ...(open > recordIn(progress, world).open && { opened: open }),
  };
  return { ...after, runs: [...progress.runs, { ...run, ...news }] };
}

/** What a run brought. Its sparks include its feats'. */
export function earnedBy(
  progress: Progress,
  id: string,
): { sparks: number; feats: string[]; difficulty: number | null } | null {
  const run = progress.runs.find((each) => each.id === id);
  if (!run) return null;
  const feats = FEATS.filter((feat) => run.feats?.includes(feat.id));
  return {
    sparks: sum([run, ...feats].map(({ sparks }) => sparks)),
    feats: feats.map((feat) => feat.id),
    difficulty: run.opened ?? null,
  };
}

/** The cheapest unlock of each of a few sorts, and the feats that are nearest to done. */
export function nearOf(progress: Progress): {
  unlocks: Unlock[];
  feats: { id: string; have: number; goal: number }[];
} {
  const left = UNLOCKS.filter(({ id }) => !owns(progress, id)).sort((a, b) => a.cost - b.cost);
  return {
    unlocks: left
      .filter((unlock) => left.find(({ sort }) => sort === unlock.sort) === unlock)
      .slice(0, NEAR),
    feats: FEATS.map(({ id, goal }) => ({ id, goal, have: featProgress(progress, id) }))
      .filter(({ have, goal }) => have < goal)
      .sort((a, b) => b.have / b.goal - a.have / a.goal)
      .slice(0, NEAR),
  };
}

/** After a loss the same again. After a win, a full run: in a world that is still to be won, or else harder. */
export function nextRun(progress: Progress, { options, ending }: View): Options {
  const world = owns(progress, options.world) ? options.world : "wolfRoad";
  const { open } = recordIn(progress, world);
  const unwon = WORLD_IDS.find((id) => owns(progress, id) && recordIn(progress, id).won === 0);
  if (ending === "won" && unwon) return { world: unwon };
  const difficulty = Math.min(open, (options.difficulty ?? 0) + Number(ending === "won"));
  const short = options.short && ending !== "won";
  return { world, ...(difficulty > 0 && { difficulty }), ...(short && { short }) };
}
