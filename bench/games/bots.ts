/** How strong a game's bots are, and how long they think. No bot was tuned on this seed. */
import { execFileSync } from "node:child_process";
import * as v from "valibot";
import { lineUp, type Results, runContest } from "#cli/simulation/contest.ts";
import { percent, withInterval } from "#cli/simulation/report.ts";
import type { AnyGame, Bot } from "#shared/games/game.ts";
import { games } from "#shared/games/index.ts";
import { playOut } from "#shared/games/playout.ts";
import { at, range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { atMost, percentile, type Row } from "../row.ts";

export const SEED = 900_001;
const COLD_STARTS = 12;

type GameId = keyof typeof games;

export function playGames(
  game: AnyGame,
  count: number,
  bots: Bot<unknown, unknown>[],
  options: object = {},
): void {
  const random = seeded(SEED);
  for (const _ of range(count))
    playOut(game, {
      options: v.parse(game.options, options),
      bots,
      deals: random,
      choices: random,
    });
}

/** This thread's CPU time in milliseconds, which other work on the machine does not add to. */
function cpuTime(): number {
  // Linux brings a thread's count up to date when its process's is read, and otherwise at each tick.
  process.cpuUsage();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of one decision, in a process that has only just loaded the game. */
export function coldDecision(id: GameId, view: unknown): number {
  const script = `
    import game from "${new URL(`../../shared/games/${id}/index.ts`, import.meta.url)}";
    import { seeded } from "${new URL("../../shared/random/random.ts", import.meta.url)}";
    const view = ${JSON.stringify(view)};
    ${cpuTime}
    const start = cpuTime();
    game.bots.hard(view, seeded(1));
    const used = cpuTime() - start;
    process.stdout.write(String(used));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

/** The cold starts are spread over the slower half of the decisions. */
export function thinking(
  id: GameId,
  tables: { games: number; seats: number; options?: object }[],
): Row[] {
  const game: AnyGame = games[id];
  const decisions: { ms: number; view: unknown }[] = [];
  const timed: Bot<unknown, unknown> = (view, random) => {
    const start = cpuTime();
    const move = game.bots.hard(view, random);
    decisions.push({ ms: cpuTime() - start, view });
    return move;
  };
  for (const table of tables)
    playGames(game, table.games, Array(table.seats).fill(timed), table.options);
  const slowest = decisions.toSorted((a, b) => b.ms - a.ms);
  const stride = Math.floor(decisions.length / 2 / COLD_STARTS);
  const cold = range(COLD_STARTS).map((start) =>
    coldDecision(id, at(slowest, start * stride).view),
  );
  return [
    atMost(
      `${game.title}: a decision by hard, 99th percentile`,
      percentile(
        decisions.map(({ ms }) => ms),
        99,
      ),
      "ms",
      25,
      `CPU time, ${decisions.length} decisions`,
    ),
    atMost(
      `${game.title}: the first decision by hard`,
      Math.max(...cold),
      "ms",
      25,
      `CPU time, the slowest of ${COLD_STARTS} new processes`,
    ),
  ];
}

export function contest(
  game: AnyGame,
  bots: readonly string[],
  count: number,
  options: object = {},
): Results {
  const lineup = lineUp(game, bots);
  if (!lineup) throw new Error(`${game.title} cannot seat ${bots}`);
  return runContest(game, {
    lineup,
    options: v.parse(game.options, options),
    games: count,
    seed: SEED,
  });
}

export function wins(
  name: string,
  results: Results,
  count: number,
  target: number,
  better: Row["better"] = "higher",
): Row {
  const { winRate } = at(results.teams, 0);
  return {
    name,
    value: winRate.value * 100,
    unit: "%",
    target,
    better,
    note: `${withInterval(winRate, percent)}, ${count} games`,
  };
}

const RUNGS = [
  ["hard", "normal"],
  ["normal", "easy"],
] as const;

/** Each level against the one below. */
export const ladder = (game: AnyGame, count: number, hardTarget: number): Row[] =>
  [...RUNGS, ["easy", "random"]].map((bots, rung) =>
    wins(
      `${game.title}: games won by ${bots.join(" against ")}`,
      contest(game, bots, count),
      count,
      rung === 0 ? hardTarget : 70,
    ),
  );

/** The same in points a hand, against that many `rivals`. A lead holds if its whole interval is above 0. */
export const leads = (game: AnyGame, count: number, options: object = {}, rivals = 1): Row[] =>
  RUNGS.map(([upper, lower]) => {
    const bots = [upper, ...range(rivals).map(() => lower)];
    const { teams, hands } = contest(game, bots, count, options);
    const lead = at(teams, 0).perHand?.lead;
    if (!lead?.interval) throw new Error(`${game.title} gave no lead in points a hand`);
    return {
      name: `${game.title}: the lead of ${upper} over ${bots.slice(1).join(", ")}, at its least`,
      value: lead.interval[0],
      unit: "points a hand",
      target: 0,
      better: "higher",
      note: `${withInterval(lead)}, ${hands} hands`,
    };
  });
