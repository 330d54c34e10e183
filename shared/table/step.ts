import type { AnyGame } from "#shared/games/game.ts";
import type { ErrorCode } from "#shared/protocol/errors.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { type Refusal, refuse } from "#shared/result.ts";
import { isSame } from "#shared/same.ts";
import type { Entry } from "./record.ts";
import type { Person, Room, Table } from "./table.ts";

/** All that the table machine is told of the world. */
export interface Context {
  now: number;
  /** Everyone with an open socket. */
  present: ReadonlySet<Person>;
  /** The table's game. */
  game: AnyGame;
  /** Whether the table is on one device, where everyone is in one room. */
  onDevice: boolean;
  /** Every move of the game in play. It reads them all, so it is for rare occasions. */
  moves(): Entry[];
  findGame(id: string): AnyGame | undefined;
  /** 256 fresh random bits, in hex. */
  makeSecret(): string;
  /** Hears of a fault in a game, a bot or storage. The table gets past each. */
  report(fault: unknown): void;
}

/** What a step asks for, besides that its table be kept and shown. */
export type Effect =
  /** Adds a move to the game in play, and shows its events with the new state. */
  | { type: "move"; entry: Entry; events: unknown[] }
  /** Forgets the last move. */
  | { type: "retract" }
  /** Turns the game's moves into a record, and counts it for those in `room` as it ended. */
  | { type: "file"; room: Room; result: GameResult }
  /** Puts the standings away as the season of `room`, and starts them afresh. */
  | { type: "season"; room: Room; closedAt: number }
  /** Counts one member's games for another from now on, or with null takes their name off them. */
  | { type: "recredit"; from: string; to: string | null };

export interface Change {
  ok: true;
  table: Table;
  effects: readonly Effect[];
}

export type Step = Change | Refusal;

export const accept = (table: Table, ...effects: Effect[]): Change => ({
  ok: true,
  table,
  effects,
});

/** Two changes as one: the second starts from the first's table. */
export function chain(first: Change, next: (table: Table) => Change): Change {
  const { table, effects } = next(first.table);
  return accept(table, ...first.effects, ...effects);
}

/** Whether there is anything to store. */
export const changesAnything = (before: Table, { table, effects }: Change): boolean =>
  effects.length > 0 || !isSame(before, table);

export const deny = (code: ErrorCode): Refusal<ErrorCode> => refuse(code);
