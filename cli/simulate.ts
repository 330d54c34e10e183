import { Command, InvalidArgumentError } from "commander";
import * as v from "valibot";
import type { AnyGame } from "../shared/games/game.ts";
import { findGame, games } from "../shared/games/index.ts";
import { type Contest, runContest } from "./simulation/contest.ts";
import { type Lineup, lineUp } from "./simulation/lineup.ts";
import { report } from "./simulation/report.ts";

const MAX_GAMES = 1_000_000;
const MAX_SEED = 2 ** 32 - 1;
const PROGRESS_MS = 100;

interface Flags {
  bots: string;
  games: number;
  seed: number;
  options: unknown;
  json?: true;
}

const wholeNumber = (min: number, max: number) => (text: string) => {
  const number = /^\s*\d[\d,_]*\s*$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

function jsonObject(text: string): unknown {
  const example = `It must be a JSON object, such as '{"holes":3}'.`;
  if (!text.trim().startsWith("{")) throw new InvalidArgumentError(example);
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(example);
  }
}

/** Quoting also keeps control characters in what was typed away from the terminal. */
const quoted = (text: string): string => JSON.stringify(text);
const fail = (message: string): never => simulate.error(`error: ${message}`);

function readLineup(game: AnyGame, list: string): Lineup {
  const known = Object.keys(game.bots);
  const bots = list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(
      (typed) =>
        known.find((name) => name.toLowerCase() === typed.toLowerCase()) ??
        fail(`${game.title} has no bot ${quoted(typed)}. Its bots are ${known.join(", ")}.`),
    );
  const { min, max } = game.seating;
  const seats = `${min === max ? min : `${min} to ${max}`} seats`;
  const each = game.sides ? "each side or each seat" : "each seat";
  return (
    lineUp(game, bots) ??
    fail(`${game.title} has ${seats}, and --bots names ${bots.length}. Name one for ${each}.`)
  );
}

function readOptions(game: AnyGame, input: unknown): unknown {
  const parsed = v.safeParse(game.options, input);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const name = quoted(v.getDotPath(issue) ?? "");
  if (issue.expected === "never") return fail(`${game.title} has no option ${name}.`);
  return fail(`option ${name} is not valid. ${issue.message.replace(/\p{Cc}/gu, " ")}.`);
}

function showProgress(total: number): (played: number) => void {
  let shownAt = 0;
  return (played) => {
    if (played < total && performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    if (played < total) process.stderr.write(`Played ${played} of ${total} games`);
  };
}

function run(typed: string, flags: Flags): void {
  const id = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const game =
    findGame(id) ??
    fail(`there is no game ${quoted(typed)}. The games are ${Object.keys(games).join(", ")}.`);
  const contest: Contest = {
    lineup: readLineup(game, flags.bots),
    options: readOptions(game, flags.options),
    games: flags.games,
    seed: flags.seed,
    progress: process.stderr.isTTY ? showProgress(flags.games) : undefined,
  };
  const results = runContest(game, contest);
  const { options, seed } = contest;
  console.log(
    flags.json
      ? JSON.stringify({ game: id, games: contest.games, seed, options, ...results }, null, 2)
      : report(game, contest, results),
  );
}

export const simulate: Command = new Command("simulate")
  .description("play many games between bots, and report who wins")
  .argument("<game>", `one of: ${Object.keys(games).join(", ")}`)
  .option("--bots <names>", "a bot for each seat or side, separated by commas", "hard,normal")
  .option("--games <count>", "how many games to play", wholeNumber(1, MAX_GAMES), 100)
  .option("--seed <number>", "the same seed plays the same games", wholeNumber(0, MAX_SEED), 1)
  .option("--options <json>", "the game's options, as a JSON object", jsonObject, {})
  .option("--json", "print the results as JSON")
  .action(run);
