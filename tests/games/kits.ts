/** What the properties over every game need from each: `tests/games/GAME/kit.ts`. */
import { existsSync } from "node:fs";
import * as fc from "fast-check";
import * as v from "valibot";
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { games } from "#shared/games/index.ts";
import type { PlayedMove } from "#shared/games/playout.ts";
import { pick, type Random, seeded } from "#shared/random/random.ts";

export interface Kit<State = unknown> {
  /** Unparsed options, kept to short games. */
  options: fc.Arbitrary<object>;
  /** False for a game whose state hides nothing from anyone. */
  secrets?: false;
  /** The same state, with everything that the viewer may not know changed. */
  disguise(state: State, viewer: Seat | null, random: Random): State;
}

export const registered: [string, AnyGame][] = Object.entries(games);

export async function loadKit(id: string): Promise<Kit> {
  if (!existsSync(new URL(`./${id}/kit.ts`, import.meta.url)))
    throw new Error(`Every registered game needs a kit, and tests/games/${id}/kit.ts is missing`);
  return (await import(`./${id}/kit.ts`)).default;
}

/** The options of a newcomer's first game, which its tile keeps short. */
export const shortOptions = async (id: string): Promise<object> =>
  (await import(`../../web/games/${id}/index.ts`)).default.short ?? {};

export interface TableSpec {
  options: unknown;
  seats: number;
  seed: number;
}

/** `SWEEP=10` in the environment tries ten times as many games. */
export const SWEEP = Number(process.env.SWEEP ?? 1);

/** Await this: a failure is a rejected promise. */
export function forTables(
  game: AnyGame,
  kit: Kit,
  runs: number,
  check: (table: TableSpec) => void,
) {
  const tables = fc.record({
    options: kit.options.map((options) => v.parse(game.options, options)),
    seats: fc.integer({ min: game.seating.min, max: game.seating.max }),
    seed: fc.noBias(fc.integer()),
  });
  return fc.assert(fc.property(tables, check), {
    seed: 20_270_101,
    numRuns: runs * SWEEP,
    endOnFailure: true,
  });
}

export function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const MAX_MOVES = 100_000;

/** A file's properties are tried on the same tables, one game after another. */
let played = { game: null, tables: new Map() };

/** A game of random legal moves, by any seat that is due. Every state is frozen before use. */
export function randomGame<State, Move, Event>(game: AnyGame, table: TableSpec) {
  if (played.game !== game) played = { game, tables: new Map() };
  const key = JSON.stringify(table);
  if (!played.tables.has(key)) played.tables.set(key, Object.freeze(playAtRandom(game, table)));
  return played.tables.get(key) as PlayedMove<State, Move, Event>[];
}

function playAtRandom(game: AnyGame, { options, seats, seed }: TableSpec) {
  const deals = seeded(seed);
  const choices = seeded(~seed);
  const steps = [];
  let before = freeze(game.setup(freeze(options), seats, deals));
  while (game.waitingOn(before).length > 0) {
    if (steps.length === MAX_MOVES) throw new Error("The game does not end");
    const seat = pick(game.waitingOn(before), choices);
    const move = pick(game.legalMoves(game.view(before, seat)), choices);
    const result = game.play(before, seat, move, deals);
    if (!result.ok) throw new Error(`${JSON.stringify(move)} is refused: ${result.error.code}`);
    steps.push({ before, seat, move, after: freeze(result.state), events: result.events });
    before = result.state;
  }
  return steps;
}
