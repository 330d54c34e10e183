/** Reading a game, its bots and its options from the command line. Each names what is wrong. */
import { type Command, InvalidArgumentError } from "commander";
import * as v from "valibot";
import type { AnyGame } from "#shared/games/game.ts";
import { findGame, games } from "#shared/games/index.ts";

export const GAME_IDS = Object.keys(games).join(", ");

/** Quoting also keeps control characters in what was typed away from the terminal. */
export const quoted = (text: string): string => JSON.stringify(text);

export const fail = (command: Command, message: string): never =>
  command.error(`error: ${message}`);

export function jsonObject(text: string): unknown {
  const example = `It must be a JSON object, such as '{"holes":3}'.`;
  if (!text.trim().startsWith("{")) throw new InvalidArgumentError(example);
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(example);
  }
}

export function readGame(command: Command, typed: string): { id: string; game: AnyGame } {
  const id = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  return {
    id,
    game:
      findGame(id) ??
      fail(command, `there is no game ${quoted(typed)}. The games are ${GAME_IDS}.`),
  };
}

export function readBots(command: Command, game: AnyGame, list: string): string[] {
  const known = Object.keys(game.bots);
  return list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(
      (typed) =>
        known.find((name) => name.toLowerCase() === typed.toLowerCase()) ??
        fail(
          command,
          `${game.title} has no bot ${quoted(typed)}. Its bots are ${known.join(", ")}.`,
        ),
    );
}

export function readOptions(command: Command, game: AnyGame, input: unknown): unknown {
  const parsed = v.safeParse(game.options, input);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const name = quoted(v.getDotPath(issue) ?? "");
  if (issue.expected === "never") return fail(command, `${game.title} has no option ${name}.`);
  return fail(command, `option ${name} is not valid. ${issue.message.replace(/\p{Cc}/gu, " ")}.`);
}

export const describeSeats = ({ title, seating: { min, max } }: AnyGame): string =>
  `${title} has ${min === max ? min : `${min} to ${max}`} seats`;
