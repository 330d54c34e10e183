/** Things worth doing once. Each pays sparks. */

import { at, sum } from "#shared/lists.ts";
import { isUpgraded, TRAVELLER_IDS, WORLD_IDS } from "./content/index.ts";
import { deckOf, seatOf } from "./counts.ts";
import type { Deeds } from "./deeds.ts";
import type { Contents } from "./piles.ts";
import type { Progress } from "./progress.ts";
import type { Player, View } from "./types.ts";

const deed =
  (name: keyof Deeds) =>
  (view: View): number =>
    Math.floor(
      (view.deeds?.[name] ?? 0) /
        (["blow", "clears", "chain"].includes(name) ? 1 : view.players.length),
    );

const own =
  (read: (player: Player<Contents>) => number) =>
  (view: View): number =>
    read(at(view.players, seatOf(view)));

/** A short run's win is a feat of its own, and counts for no other. */
export const isFullWin = ({ ending, options }: View): boolean => ending === "won" && !options.short;

const onWin =
  (read: (view: View) => number | boolean) =>
  (view: View): number =>
    isFullWin(view) ? Number(read(view)) : 0;

/** Read from one run. A device keeps its best of each. A team's counts are shared out among its seats. */
const MARKS = {
  act: (view: View): number => view.act,
  blow: deed("blow"),
  clears: deed("clears"),
  chain: deed("chain"),
  letGo: deed("letGo"),
  scrapped: deed("scrapped"),
  unveiled: deed("unveiled"),
  grew: deed("grew"),
  stirred: deed("stirred"),
  danger: deed("danger"),
  relics: own(({ relics }) => relics.length),
  coins: own(({ coins }) => coins),
  upgrades: own((player) => deckOf(player).filter(isUpgraded).length),
  difficulty: onWin(({ options }) => options.difficulty ?? 0),
  team: onWin(({ players }) => players.length),
  light: onWin(({ light }) => light),
  lastLight: onWin(({ light }) => light === 1),
  lastBreath: onWin(({ health }) => health === 1),
  whole: onWin(({ health, maxHealth }) => health === maxHealth),
  steadfast: onWin(({ deeds }) => !deeds?.letGo),
  short: ({ ending, options }: View): number => Number(ending === "won" && options.short === true),
  daily: onWin(({ options }) => options.daily !== undefined),
};

export type Measure = keyof typeof MARKS | "runs" | "wins" | "world" | "traveller";

export interface Feat {
  id: string;
  measure: Measure;
  /** The world or the traveller that it is about. */
  subject?: string;
  goal: number;
  /** Its place among the goals of its measure, from 0. */
  rung: number;
  sparks: number;
}

/** Each goal of a measure pays more than the one before. */
const ladder = (measure: Measure, ...goals: number[]): Feat[] =>
  goals.map((goal, rung) => ({
    id: `${measure}:${goal}`,
    measure,
    goal,
    rung,
    sparks: 2 + 2 * rung,
  }));

const winFor =
  (measure: Measure) =>
  (subject: string): Feat => ({
    id: `${measure}:${subject}`,
    measure,
    subject,
    goal: 1,
    rung: 0,
    sparks: 3,
  });

export const FEATS: Feat[] = [
  ...ladder("runs", 1, 10, 50, 100),
  ...ladder("short", 1),
  ...ladder("act", 3),
  ...ladder("wins", 1, 10, 30),
  ...WORLD_IDS.map(winFor("world")),
  ...TRAVELLER_IDS.map(winFor("traveller")),
  ...ladder("difficulty", 1, 4, 7, 10),
  ...ladder("blow", 8, 12),
  ...ladder("clears", 3, 12),
  ...ladder("chain", 7, 10),
  ...ladder("relics", 3, 5),
  ...ladder("team", 2, 4),
  ...ladder("coins", 20),
  ...ladder("upgrades", 4),
  ...ladder("letGo", 10),
  ...ladder("scrapped", 5),
  ...ladder("unveiled", 22),
  ...ladder("grew", 12),
  ...ladder("stirred", 20),
  ...ladder("danger", 2),
  ...ladder("light", 8),
  ...(["lastLight", "lastBreath", "whole", "steadfast", "daily"] as const).flatMap((measure) =>
    ladder(measure, 1),
  ),
];

const keyOf = ({ id, measure, subject }: Feat): string => (subject ? id : measure);

/** A finished run's figures, by the key under which the best is kept. */
export function marksOf(view: View): Record<string, number> {
  const marks = Object.entries(MARKS).map(([measure, read]): [string, number] => [
    measure,
    read(view),
  ]);
  const traveller = view.players[seatOf(view)]?.traveller;
  if (isFullWin(view) && traveller) marks.push([`traveller:${traveller}`, 1]);
  return Object.fromEntries(marks.filter(([, mark]) => mark > 0));
}

/** Runs and wins, in one world or in all. A conceded run is played, but is no feat. A short one is only finished. */
export function tallyOf(
  { carried, runs }: Progress,
  world?: string,
): { played: number; finished: number; won: number } {
  const earlier = Object.entries(carried.worlds).flatMap(([id, each]) =>
    (world ?? id) === id ? each : [],
  );
  const noted = runs.filter((run) => (world ?? run.world) === run.world);
  const full = noted.filter(({ short }) => !short);
  const played = sum(earlier.map((each) => each.played));
  return {
    played: played + full.length,
    finished: played + noted.filter(({ sparks }) => sparks > 0).length,
    won: sum(earlier.map((each) => each.won)) + full.filter((run) => run.won).length,
  };
}

export function featOf(id: string): Feat {
  const feat = FEATS.find((each) => each.id === id);
  if (!feat) throw new RangeError(`Last Light has no feat ${id}`);
  return feat;
}

/** How far a feat has come, up to its goal. */
export function featProgress(progress: Progress, id: string): number {
  const feat = featOf(id);
  const { measure, subject, goal } = feat;
  if (measure === "runs") return Math.min(goal, tallyOf(progress).finished);
  const counted = measure === "wins" || measure === "world";
  return Math.min(
    goal,
    counted ? tallyOf(progress, subject).won : (progress.bests[keyOf(feat)] ?? 0),
  );
}

export const featsDone = (progress: Progress): Feat[] =>
  FEATS.filter(({ id, goal }) => featProgress(progress, id) === goal);
