import type { Season } from "#shared/protocol/api.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Standings } from "#shared/records/standings.ts";
import { TABLE_FORMAT } from "./migrations.ts";
import type { Entry, GameRecord } from "./record.ts";
import type { Table } from "./table.ts";

/** Where a table is kept. */
export interface Store {
  /** Keeps all that `write` writes, or if it throws, none of it. */
  transaction(write: () => void): void;
  /** Keeps the table, and adds `entries` to the moves of the game in play: both, or neither. */
  save(table: Table, entries: readonly Entry[]): void;
  /** Every move of the game in play. */
  moves(): Entry[];
  /** Forgets the last of them. */
  retract(): void;
  /** Forgets them all, as their game is over. */
  clearMoves(): void;
  /** Every move of a finished game, while its record is kept. */
  filedMoves(gameNumber: number): Entry[];
  standings(): Standings;
  /** Keeps a finished game's record, and the standings that count it. */
  file(gameNumber: number, record: GameRecord, standings: Standings): void;
  /** Keeps these standings, and changes each record that credits this member. */
  revise(member: string, standings: Standings, change: (record: GameRecord) => GameRecord): void;
  /** Those that have been closed, the newest first. */
  seasons(): Season[];
  /** Keeps these as the closed seasons, and empties the standings. */
  startSeason(closed: Season[]): void;
}

/** What changes with each move. */
export interface Contents {
  format: number;
  table: Table;
  moves: Entry[];
}

/** What changes when a game ends. */
export interface Archive {
  format: number;
  standings: Standings;
  seasons?: Season[];
  games: { number: number; record: GameRecord }[];
}

/** For a table on one device, which persists the two parts as it sees fit. */
export class MemoryStore implements Store {
  readonly contents: Contents;
  archive: Archive;

  constructor(
    contents: Contents,
    archive: Archive = { format: TABLE_FORMAT, standings: {}, games: [] },
  ) {
    this.contents = contents;
    this.archive = archive;
  }

  transaction(write: () => void): void {
    const { contents, archive } = this;
    const before = { ...contents };
    try {
      write();
    } catch (fault) {
      Object.assign(contents, before);
      this.archive = archive;
      throw fault;
    }
  }

  save(table: Table, entries: readonly Entry[]): void {
    this.contents.moves = this.contents.moves.concat(entries);
    this.contents.table = table;
  }

  moves(): Entry[] {
    return [...this.contents.moves];
  }

  retract(): void {
    this.contents.moves = this.contents.moves.slice(0, -1);
  }

  clearMoves(): void {
    this.contents.moves = [];
  }

  filedMoves(gameNumber: number): Entry[] {
    return this.archive.games.find(({ number }) => number === gameNumber)?.record.moves ?? [];
  }

  standings(): Standings {
    return this.archive.standings;
  }

  file(number: number, record: GameRecord, standings: Standings): void {
    const games = [...this.archive.games, { number, record }].slice(-LIMITS.storedGames);
    this.archive = { ...this.archive, standings, games };
  }

  revise(_: string, standings: Standings, change: (record: GameRecord) => GameRecord): void {
    const games = this.archive.games.map((each) => ({ ...each, record: change(each.record) }));
    this.archive = { ...this.archive, standings, games };
  }

  seasons(): Season[] {
    return this.archive.seasons ?? [];
  }

  startSeason(seasons: Season[]): void {
    this.archive = { ...this.archive, standings: {}, seasons };
  }
}
