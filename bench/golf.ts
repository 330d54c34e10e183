/** Golf's rules and bots. Training uses seed 1 and none of these. */
import { execFileSync } from "node:child_process";
import * as v from "valibot";
import { runContest, type TeamResult } from "../cli/simulation/contest.ts";
import { lineUp } from "../cli/simulation/lineup.ts";
import { percent, withInterval } from "../cli/simulation/report.ts";
import type { Estimate } from "../cli/simulation/statistics.ts";
import type { Bot } from "../shared/games/game.ts";
import golf from "../shared/games/golf/index.ts";
import type { Move } from "../shared/games/golf/moves.ts";
import type { View } from "../shared/games/golf/types.ts";
import { playOut } from "../shared/games/playout.ts";
import { at, range } from "../shared/lists.ts";
import { seeded } from "../shared/random/random.ts";
import { atMost, percentile, type Row } from "./row.ts";

const SEED = 900_001;
const HOLES = 9;
const DUEL_GAMES = 1000;
const COLD_STARTS = 12;
const defaults = v.parse(golf.options, {});

function playGames(games: number, bots: Bot<View, Move>[], options = defaults): void {
  const random = seeded(SEED);
  for (const _ of range(games)) playOut(golf, { options, bots, deals: random, choices: random });
}

function speed(): Row {
  const games = 2000;
  const bots = range(4).map(() => golf.bots.normal);
  playGames(games / 10, bots);
  const start = process.cpuUsage();
  playGames(games, bots);
  const { user, system } = process.cpuUsage(start);
  return {
    name: "Golf holes simulated, four normal bots",
    value: (games * HOLES * 1e6) / (user + system),
    unit: "a second",
    target: 6500,
    better: "higher",
    note: `CPU time, ${games * HOLES} holes`,
  };
}

/** The CPU time of one decision, in a process that has only just loaded the game. */
function coldDecision(view: View): number {
  const script = `
    import golf from "${new URL("../shared/games/golf/index.ts", import.meta.url)}";
    const view = ${JSON.stringify(view)};
    const start = process.threadCpuUsage();
    golf.bots.hard(view);
    const { user, system } = process.threadCpuUsage(start);
    process.stdout.write(String((user + system) / 1000));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

function thinking(): Row[] {
  const times: number[] = [];
  const choices: View[] = [];
  const timed: Bot<View, Move> = (view, random) => {
    const start = performance.now();
    const move = golf.bots.hard(view, random);
    times.push(performance.now() - start);
    if (view.phase === "choosing") choices.push(view);
    return move;
  };
  const costly = { decks: 3, flipMode: "always", flipAsAction: true, fourOfAKind: true };
  playGames(10, [timed, timed]);
  playGames(3, Array(6).fill(timed), v.parse(golf.options, { ...costly, blackjack: true }));

  const stride = Math.floor(choices.length / COLD_STARTS);
  const cold = range(COLD_STARTS).map((start) => coldDecision(at(choices, start * stride)));
  const warmNote = `${times.length} decisions, under the default and the costliest options`;
  const coldNote = `CPU time, the slowest of ${COLD_STARTS} new processes`;
  return [
    atMost("Golf: a decision by hard, 99th percentile", percentile(times, 99), "ms", 25, warmNote),
    atMost("Golf: the first decision by hard", Math.max(...cold), "ms", 25, coldNote),
  ];
}

function duel(stronger: string, weaker: string): TeamResult {
  const lineup = lineUp(golf, [stronger, weaker]);
  if (!lineup) throw new Error("Golf seats two");
  return at(
    runContest(golf, { lineup, options: defaults, games: DUEL_GAMES, seed: SEED }).teams,
    0,
  );
}

const wins = (name: string, winRate: Estimate, target: number): Row => ({
  name: `Golf: games won by ${name}`,
  value: winRate.value * 100,
  unit: "%",
  target,
  better: "higher",
  note: `${withInterval(winRate, percent)}, ${DUEL_GAMES} games`,
});

function strength(): Row[] {
  const { lead, winRate } = duel("hard", "normal");
  if (!lead) throw new Error("A duel has a rival");
  return [
    {
      name: "Golf: lead of hard over normal",
      value: lead.value / HOLES,
      unit: "strokes a hole",
      target: 4.5,
      better: "higher",
      note: `${withInterval(lead, (total) => (total / HOLES).toFixed(2))}, ${DUEL_GAMES} games`,
    },
    wins("hard against normal", winRate, 92),
    wins("normal against easy", duel("normal", "easy").winRate, 70),
    wins("easy against random", duel("easy", "random").winRate, 70),
  ];
}

export default async function benchGolf(): Promise<Row[]> {
  return [speed(), ...thinking(), ...strength()];
}
