/** A game whose own code throws is ended, unrated, so that its table can live on. */
import type { AnyGame } from "#shared/games/game.ts";
import { close } from "./match.ts";
import { faultedResult } from "./result.ts";
import { accept, type Change, type Context } from "./step.ts";
import type { Table } from "./table.ts";

/** Tells what a game threw from a fault of the table's or of storage, which ends no game. */
export class GameFault extends Error {
  /** It is reported as what the game threw. */
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause));
    if (cause instanceof Error) Object.assign(this, { name: cause.name, stack: cause.stack });
  }
}

export function blameGame<Value>(run: () => Value): Value {
  try {
    return run();
  } catch (cause) {
    throw cause instanceof GameFault ? cause : new GameFault(cause);
  }
}

const guardedGames = new WeakMap<AnyGame, AnyGame>();

/** The same game, whose methods throw nothing but a `GameFault`. */
export function guarded(game: AnyGame): AnyGame {
  const known = guardedGames.get(game);
  if (known) return known;
  const methods = Object.entries(game)
    .filter(([, value]) => typeof value === "function")
    .map(([name]) => [
      name,
      (...args: unknown[]) => blameGame(() => Reflect.get(game, name)(...args)),
    ]);
  const made: AnyGame = { ...game, ...Object.fromEntries(methods) };
  guardedGames.set(game, made);
  return made;
}

/**
 * Drops the game's state, so that none of its code runs again. One that was already over, and
 * only cannot be shown, keeps its result.
 */
export function endFaulted(table: Table, context: Context): Change {
  const { room, match } = table;
  if (!match) return accept(table);
  const dropped = { ...match, state: null };
  if (match.result) return accept({ ...table, match: dropped });
  // The game cannot be asked for its turn numbers, but each move begins at most one turn a seat.
  const lastTurn = room.turnBase + match.moves + 2;
  return close(table, dropped, faultedResult(room.seats.length), lastTurn, context);
}
