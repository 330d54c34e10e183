import type { AnyGame } from "../games/game.ts";
import type { ErrorCode } from "../protocol/errors.ts";
import { type Refusal, type Result, refuse } from "../result.ts";
import type { Entry } from "./record.ts";
import type { Person, Table } from "./table.ts";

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
  /** Hears of a fault that the table got past. */
  report(fault: unknown): void;
}

export interface Change {
  table: Table;
  /** The move that made this change, if one did. */
  played?: { entry: Entry; events: unknown[] };
}

export type Step = Result<Change>;

export const accept = (table: Table): Step => ({ ok: true, table });

export const deny = (code: ErrorCode): Refusal<ErrorCode> => refuse(code);
