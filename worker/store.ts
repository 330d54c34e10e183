/**
 * A table in SQLite, laid out so that a move writes one row and a wake reads two.
 *
 * - `room` (a key) is the whole table, written when anything but a move changes it.
 * - `pages` hold the game's moves, a few dozen to a row. The newest also holds what moves change.
 * - `records` are finished games, which replace their pages.
 */
import { LIMITS } from "../shared/protocol/limits.ts";
import type { Entry, GameRecord } from "../shared/table/record.ts";
import { type Store, TABLE_FORMAT } from "../shared/table/store.ts";
import type { Table } from "../shared/table/table.ts";

/** About what fits one 4 KB page of the database beside a snapshot. */
const MOVES_PER_PAGE = 48;

interface Snapshot<Part> {
  format: number;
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

const FIRST_PAGE: Page = { id: 1, moves: "", count: 0 };

function parseSnapshot<Part>(text: string): Snapshot<Part> {
  const snapshot: Snapshot<Part> = JSON.parse(text);
  if (snapshot.format !== TABLE_FORMAT) throw new RangeError("The table has another format");
  return snapshot;
}

export class SqlStore implements Store {
  readonly #storage: DurableObjectStorage;
  #saved: Table | null = null;
  #revision = 0;
  #page = FIRST_PAGE;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Null where no table was ever made, in which case nothing is written either. */
  load(): Table | null {
    const text = this.#storage.kv.get<string>("room");
    if (text === undefined) return null;
    const whole = parseSnapshot<Table>(text);
    const [row] = this.#storage.sql.exec<{ id: number; moves: string; count: number; top: string }>(
      "SELECT id, moves, count, top FROM pages ORDER BY id DESC LIMIT 1",
    );
    const top = row && parseSnapshot<Moving>(row.top);
    const newest = top && top.revision > whole.revision ? top : whole;
    this.#page = row ?? FIRST_PAGE;
    this.#revision = newest.revision;
    this.#saved = { ...whole.table, ...newest.table };
    return this.#saved;
  }

  create(table: Table): void {
    this.#storage.sql.exec(`
      CREATE TABLE pages (id INTEGER PRIMARY KEY, moves TEXT, count INTEGER, top TEXT);
      CREATE TABLE records (number INTEGER PRIMARY KEY, record TEXT);
    `);
    this.save(table, []);
  }

  save(table: Table, entries: readonly Entry[]): void {
    const { room, chat, ...moving } = table;
    const revision = ++this.#revision;
    const snapshot = (part: Moving): string =>
      JSON.stringify({ format: TABLE_FORMAT, revision, table: part });

    if (entries.length > 0) this.#writePage(entries, snapshot(moving));
    if (entries.length === 0 || room !== this.#saved?.room || chat !== this.#saved.chat) {
      this.#storage.kv.put("room", snapshot(table));
    }
    this.#saved = table;
  }

  moves(): Entry[] {
    const pages = this.#storage.sql.exec<{ moves: string }>("SELECT moves FROM pages ORDER BY id");
    return [...pages].flatMap(({ moves }) =>
      moves
        .trimEnd()
        .split("\n")
        .map((line): Entry => JSON.parse(line)),
    );
  }

  /** The game's end changed the room, so `room` already holds all that the pages did. */
  file(gameNumber: number, record: GameRecord): void {
    const { sql } = this.#storage;
    sql.exec("INSERT INTO records VALUES (?, ?)", gameNumber, JSON.stringify(record));
    sql.exec("DELETE FROM records WHERE number <= ?", gameNumber - LIMITS.storedGames);
    sql.exec("DELETE FROM pages");
    this.#page = FIRST_PAGE;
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

  #writePage(entries: readonly Entry[], top: string): void {
    const open =
      this.#page.count < MOVES_PER_PAGE ? this.#page : { ...FIRST_PAGE, id: this.#page.id + 1 };
    const page = {
      id: open.id,
      moves: open.moves + entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""),
      count: open.count + entries.length,
    };
    this.#storage.sql.exec(
      open.count === 0
        ? "INSERT INTO pages (moves, count, top, id) VALUES (?, ?, ?, ?)"
        : "UPDATE pages SET moves = ?, count = ?, top = ? WHERE id = ?",
      page.moves,
      page.count,
      top,
      page.id,
    );
    this.#page = page;
  }
}
