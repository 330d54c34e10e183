import type { Entry, GameRecord } from "./record.ts";
import type { Table } from "./table.ts";

/** Rises with each change to what a table stores, together with a migration. */
export const TABLE_FORMAT = 1;

/** Where a table is kept. What one turn of the event loop writes must be kept together. */
export interface Store {
  /** Keeps the table, and adds `entries` to the moves of the game in play. */
  save(table: Table, entries: readonly Entry[]): void;
  /** Every move of the game in play. */
  moves(): Entry[];
  /** Keeps a finished game's record in place of its moves. */
  file(gameNumber: number, record: GameRecord): void;
}

export interface Contents {
  format: typeof TABLE_FORMAT;
  table: Table;
  moves: Entry[];
  /** The last finished game's. */
  record: GameRecord | null;
}

/** For a table on one device, which persists `contents` as it sees fit. */
export class MemoryStore implements Store {
  readonly contents: Contents;

  constructor(contents: Contents) {
    this.contents = contents;
  }

  save(table: Table, entries: readonly Entry[]): void {
    this.contents.table = table;
    this.contents.moves.push(...entries);
  }

  moves(): Entry[] {
    return [...this.contents.moves];
  }

  file(_gameNumber: number, record: GameRecord): void {
    this.contents.record = record;
    this.contents.moves = [];
  }
}
