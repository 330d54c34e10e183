/**
 * A table in SQLite, laid out so that a move writes one row and a wake reads two.
 *
 * - `room` (a key) is the whole table, written when anything but a move changes it.
 * - `pages` hold the game's moves, a few dozen to a row. The newest also holds what moves change.
 * - `records` are finished games, which replace their pages, and `standings` (a key) counts them.
 * - `seasons` (a key) holds the standings of the seasons that have been closed.
 */

import { findGame } from "#shared/games/index.ts";
import type { History, PastGame, Season } from "#shared/protocol/api.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { makeHistory, pastGame } from "#shared/records/history.ts";
import type { Standings } from "#shared/records/standings.ts";
import { isSame } from "#shared/same.ts";
import { memberNames } from "#shared/table/credit.ts";
import { migrate, NewerRelease, TABLE_FORMAT, upgradeTable } from "#shared/table/migrations.ts";
import type { Entry, GameRecord } from "#shared/table/record.ts";
import type { Store } from "#shared/table/store.ts";
import type { Room, Table } from "#shared/table/table.ts";

/** About what fits one 4 KB page of the database beside a snapshot. */
const MOVES_PER_PAGE = 48;
/** A row is padded to fill such pages, as SQLite rewrites in place one that keeps its size. */
const ROW_STEP = 4000;

interface Snapshot<Part> {
  /** Counts writes, so that a wake knows which of the two snapshots is the newer. */
  revision: number;
  table: Part;
}

type Moving = Omit<Table, "room" | "chat">;

interface Page {
  id: number;
  /** Each move's JSON and a line break, so that adding one need not rewrite the rest. */
  moves: string;
  count: number;
}

/** It counts as full, so that the first move opens a page. */
const NO_PAGE: Page = { id: 0, moves: "", count: MOVES_PER_PAGE };

const parseStored = <Value>(text: string): Value & { format: number } => JSON.parse(text);

export class SqlStore implements Store {
  readonly #storage: DurableObjectStorage;
  #saved: Table | null = null;
  #tableId = "";
  #revision = 0;
  #page = NO_PAGE;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Null where no table was ever made, in which case nothing is written either. It may throw `NewerRelease`. */
  load(): Table | null {
    const text = this.#storage.kv.get<string>("room");
    if (text === undefined) return null;
    const whole = parseStored<Snapshot<Table>>(text);
    if (whole.format > TABLE_FORMAT) throw new NewerRelease();
    this.#tableId = whole.table.room.id;
    const [row] = this.#storage.sql.exec<{ id: number; moves: string; count: number; top: string }>(
      "SELECT id, moves, count, top FROM pages ORDER BY id DESC LIMIT 1",
    );
    const top = row && parseStored<Snapshot<Moving>>(row.top);
    const newest = top && top.revision > whole.revision ? top : whole;
    this.#page = row ?? NO_PAGE;
    this.#revision = newest.revision;
    const table = { ...whole.table, ...newest.table };
    // With nothing known to be saved, the next save writes the whole table in today's format.
    this.#saved = whole.format === TABLE_FORMAT ? table : null;
    return upgradeTable(table, whole.format, findGame, {
      moves: () => this.moves(),
      record: (gameNumber) => JSON.parse(this.record(gameNumber) ?? "null") ?? undefined,
    });
  }

  create(table: Table): void {
    this.#storage.sql.exec(`
      CREATE TABLE pages (id INTEGER PRIMARY KEY, moves TEXT, count INTEGER, top TEXT);
      CREATE TABLE records (number INTEGER PRIMARY KEY, summary TEXT, record TEXT);
    `);
    this.#tableId = table.room.id;
    this.save(table, []);
  }

  transaction(write: () => void): void {
    const before = [this.#saved, this.#revision, this.#page] as const;
    try {
      this.#storage.transactionSync(write);
    } catch (fault) {
      [this.#saved, this.#revision, this.#page] = before;
      throw fault;
    }
  }

  save(table: Table, entries: readonly Entry[]): void {
    const revision = ++this.#revision;
    const snapshot = (part: object): string =>
      JSON.stringify({ format: TABLE_FORMAT, revision, table: part });
    const writeRoom = (): void => this.#storage.kv.put("room", snapshot(table));
    const writePage = (): void =>
      this.#writePage(entries, snapshot({ ...table, room: undefined, chat: undefined }));
    const saved = this.#saved;

    if (entries.length === 0) writeRoom();
    else if (isSame(table.room, saved?.room) && isSame(table.chat, saved?.chat)) writePage();
    else
      this.transaction(() => {
        writePage();
        writeRoom();
      });
    this.#saved = table;
  }

  moves(): Entry[] {
    const pages = this.#storage.sql.exec<{ moves: string }>("SELECT moves FROM pages ORDER BY id");
    return [...pages]
      .flatMap(({ moves }) => moves.split("\n").slice(0, -1))
      .map((line): Entry => JSON.parse(line));
  }

  retract(): void {
    const { id, moves, count } = this.#page;
    const kept = moves.slice(0, moves.lastIndexOf("\n", moves.length - 2) + 1);
    this.#page = { id, moves: kept, count: count - 1 };
    this.#storage.sql.exec(
      "UPDATE pages SET moves = ?, count = ? WHERE id = ?",
      kept,
      count - 1,
      id,
    );
  }

  /** The game's end changed the room, so `room` already holds all that the pages did. */
  clearMoves(): void {
    this.#storage.sql.exec("DELETE FROM pages");
    this.#page = NO_PAGE;
  }

  standings(): Standings {
    const text = this.#storage.kv.get<string>("standings");
    if (text === undefined) return {};
    const { standings, format } = parseStored<{ standings: Standings }>(text);
    return migrate("standings", standings, format, this.#tableId);
  }

  file(gameNumber: number, record: GameRecord, standings: Standings): void {
    const { sql, kv } = this.#storage;
    this.#putRecord(gameNumber, record);
    sql.exec("DELETE FROM records WHERE number <= ?", gameNumber - LIMITS.storedGames);
    kv.put("standings", JSON.stringify({ format: TABLE_FORMAT, standings }));
  }

  revise(member: string, standings: Standings, change: (record: GameRecord) => GameRecord): void {
    const { sql, kv } = this.#storage;
    const rows = sql.exec<{ number: number; record: string }>(
      "SELECT number, record FROM records WHERE instr(summary, ?)",
      member,
    );
    for (const { number, record } of [...rows]) this.#putRecord(number, change(JSON.parse(record)));
    if (!isSame(standings, this.standings()))
      kv.put("standings", JSON.stringify({ format: TABLE_FORMAT, standings }));
  }

  seasons(): Season[] {
    const text = this.#storage.kv.get<string>("seasons");
    return text === undefined ? [] : parseStored<{ seasons: Season[] }>(text).seasons;
  }

  startSeason(seasons: Season[]): void {
    this.#storage.kv.put("seasons", JSON.stringify({ format: TABLE_FORMAT, seasons }));
    this.#storage.kv.delete("standings");
  }

  history(room: Room): History {
    const rows = this.#storage.sql.exec<{ summary: string }>("SELECT summary FROM records");
    const games = [...rows]
      .map(({ summary }) => parseStored<{ game: PastGame }>(summary))
      .map(({ game, format }) => migrate("summary", game, format, this.#tableId));
    return makeHistory(this.standings(), games, this.seasons(), memberNames(room));
  }

  /** Of a game that this release has filed. */
  summary(gameNumber: number): PastGame | undefined {
    const query = "SELECT summary FROM records WHERE number = ?";
    const [row] = this.#storage.sql.exec<{ summary: string }>(query, gameNumber);
    return row && parseStored<{ game: PastGame }>(row.summary).game;
  }

  filedMoves(gameNumber: number): Entry[] {
    const record: GameRecord | null = JSON.parse(this.record(gameNumber) ?? "null");
    return record?.moves ?? [];
  }

  /** A record's JSON: that of the game with this number, or else the newest. */
  record(gameNumber?: number): string | null {
    const { sql } = this.#storage;
    const [row] =
      gameNumber === undefined
        ? sql.exec<{ record: string }>("SELECT record FROM records ORDER BY number DESC LIMIT 1")
        : sql.exec<{ record: string }>("SELECT record FROM records WHERE number = ?", gameNumber);
    return row?.record ?? null;
  }

  #putRecord(gameNumber: number, record: GameRecord): void {
    const summary = JSON.stringify({ format: TABLE_FORMAT, game: pastGame(gameNumber, record) });
    this.#storage.sql.exec(
      "INSERT OR REPLACE INTO records VALUES (?, ?, ?)",
      gameNumber,
      summary,
      JSON.stringify(record),
    );
  }

  #writePage(entries: readonly Entry[], top: string): void {
    const fresh = this.#page.count >= MOVES_PER_PAGE;
    const { id, moves, count } = fresh
      ? { id: this.#page.id + 1, moves: "", count: 0 }
      : this.#page;
    const page = {
      id,
      moves: moves + entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""),
      count: count + entries.length,
    };
    const size = Math.ceil((page.moves.length + top.length) / ROW_STEP) * ROW_STEP;
    this.#storage.sql.exec(
      fresh
        ? "INSERT INTO pages (moves, count, top, id) VALUES (?, ?, ?, ?)"
        : "UPDATE pages SET moves = ?, count = ?, top = ? WHERE id = ?",
      page.moves,
      page.count,
      top.padEnd(size - page.moves.length),
      id,
    );
    this.#page = page;
  }
}
