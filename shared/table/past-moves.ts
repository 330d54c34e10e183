/** What each move of a table's newest game did. Only moves are stored, so they are played again. */
import * as v from "valibot";
import type { AnyGame } from "#shared/games/game.ts";
import { type Entry, nextPosition, openingPosition } from "./record.ts";
import type { Store } from "./store.ts";
import type { Match, Table } from "./table.ts";

export interface PlayedMove {
  entry: Entry;
  /** As the game gave them. Only `outbound.ts` may pass them on. */
  events: unknown[];
  /** Where the move scored a round: the game as a watcher then saw it. */
  sheet?: unknown;
}

/** The round's sheet, if one was scored between these two states. */
export const sheetOf = (game: AnyGame, before: unknown, after: unknown): unknown =>
  game.rounds?.(after) === game.rounds?.(before) ? undefined : game.view(after, null);

/** However many ask, and for however many pages, a position costs one replay. */
const replayed = new WeakMap<Match, PlayedMove[]>();

/** None for a game that cannot be played again: its rules were altered, or its code failed. */
export function pastMoves({ room, match }: Table, store: Store, game: AnyGame): PlayedMove[] {
  if (!match || match.state === null || !room.deal) return [];
  const known = replayed.get(match);
  if (known) return known;
  const played: PlayedMove[] = [];
  let position = openingPosition(game, room.deal);
  for (const { seat, move } of match.result ? store.filedMoves(room.gameNumber) : store.moves()) {
    const entry = { seat, move: v.parse(game.move, move) };
    const next = nextPosition(game, position, entry);
    if (!next.ok) break;
    const sheet = sheetOf(game, position.state, next.position.state);
    position = next.position;
    played.push({ entry, events: next.events, sheet });
  }
  replayed.set(match, played);
  return played;
}
