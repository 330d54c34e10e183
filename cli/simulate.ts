import { appendFileSync, writeFileSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import type { AnyGame } from "#shared/games/game.ts";
import {
  describeSeats,
  fail,
  GAME_IDS,
  jsonObject,
  readBots,
  readGame,
  readOptions,
} from "./arguments.ts";
import { type Contest, type Lineup, lineUp } from "./simulation/contest.ts";
import { EXEC, runWithPrograms } from "./simulation/programs.ts";
import { report } from "./simulation/report.ts";

const MAX_GAMES = 1_000_000;
const MAX_SEED = 2 ** 32 - 1;
const MAX_SECONDS = 3600;
const PROGRESS_MS = 100;

interface Flags {
  bots: string;
  games: number;
  seed: number;
  options: unknown;
  timeout: number;
  log?: string;
  json?: true;
}

const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const number = /^\s*\d[\d,_]*\s*$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

/** A name, or a command, which runs to the next comma outside quotes. */
const ENTRY = /exec:(?<command>(?:"[^"]*"|'[^']*'|[^,])*)|[^\s,]+/gi;

function readLineup(game: AnyGame, list: string, options: unknown): Lineup {
  const bots = [...list.matchAll(ENTRY)].flatMap(({ 0: name, groups }) =>
    groups?.command === undefined ? readBots(simulate, game, name) : EXEC + groups.command.trim(),
  );
  if (bots.includes(EXEC)) fail(simulate, `"${EXEC}" needs a command, as in "${EXEC}node bot.js".`);
  const each = game.sides ? "each side or each seat" : "each seat";
  return (
    lineUp(game, bots, options) ??
    fail(simulate, `${describeSeats(game)}, and --bots names ${bots.length}. Name one for ${each}.`)
  );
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

async function run(typed: string, flags: Flags): Promise<void> {
  const { id, game } = readGame(simulate, typed);
  const show = process.stderr.isTTY ? showProgress(flags.games) : undefined;
  const options = readOptions(simulate, game, flags.options);
  const contest: Contest = {
    lineup: readLineup(game, flags.bots, options),
    options,
    games: flags.games,
    seed: flags.seed,
    progress(result) {
      if (flags.log) appendFileSync(flags.log, `${JSON.stringify(result)}\n`);
      show?.(result.number);
    },
  };
  if (flags.log) writeFileSync(flags.log, "", { flag: "wx" });
  const results = await runWithPrograms(game, contest, flags.timeout);
  const { seed } = contest;
  console.log(
    flags.json
      ? JSON.stringify({ game: id, games: contest.games, seed, options, ...results }, null, 2)
      : report(game, contest, results),
  );
}

export const simulate: Command = new Command("simulate")
  .description("play many games between bots, and report who wins")
  .argument("<game>", `one of: ${GAME_IDS}`)
  .option(
    "--bots <names>",
    "a bot or exec:COMMAND for each seat or side, separated by commas",
    "hard,normal",
  )
  .option("--games <count>", "how many games to play", wholeNumber(1, MAX_GAMES), 100)
  .option("--seed <number>", "the same seed plays the same games", wholeNumber(0, MAX_SEED), 1)
  .option("--options <json>", "the game's options, as a JSON object", jsonObject, {})
  .option(
    "--timeout <seconds>",
    "how long a program may take over a move",
    wholeNumber(1, MAX_SECONDS),
    10,
  )
  .option("--log <file>", "write each game's result to a new file as it ends")
  .option("--json", "print the results as JSON")
  .action((typed, flags) =>
    run(typed, flags).catch((fault: Error) => fail(simulate, fault.message)),
  );
