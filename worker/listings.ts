/** The lobby's rows. Its one index is the table itself, so any change writes a single row. */
import type { LobbyPage, TableSummary } from "#shared/protocol/api.ts";
import { LIMITS, WAITS } from "#shared/protocol/limits.ts";

export type ListingKey = Pick<TableSummary, "game" | "createdAt" | "id">;

const AT_KEY = "game = ? AND created = ? AND id = ?";
const keyOf = ({ game, createdAt, id }: ListingKey): unknown[] => [game, createdAt, id];

const staleBefore = (): number => Date.now() - WAITS.listingMinutes * 60_000;

export class Listings {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(`
      CREATE TABLE IF NOT EXISTS listings_v1 (
        game TEXT, created INTEGER, id TEXT, told INTEGER, summary TEXT,
        PRIMARY KEY (game, created, id)
      ) WITHOUT ROWID
    `);
  }

  put(summary: TableSummary): void {
    this.#sql.exec(
      `INSERT INTO listings_v1 VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET told = excluded.told, summary = excluded.summary`,
      ...keyOf(summary),
      Date.now(),
      JSON.stringify(summary),
    );
  }

  /** Says whether it was there. */
  delete(key: ListingKey): boolean {
    return this.#sql.exec(`DELETE FROM listings_v1 WHERE ${AT_KEY}`, ...keyOf(key)).rowsWritten > 0;
  }

  find(key: ListingKey): TableSummary | undefined {
    const [row] = this.#sql.exec<{ summary: string }>(
      `SELECT summary FROM listings_v1 WHERE ${AT_KEY} AND told >= ?`,
      ...keyOf(key),
      staleBefore(),
    );
    return row && JSON.parse(row.summary);
  }

  /** It reads a page of each game, however many tables there are. */
  page(games: readonly string[], after?: string): LobbyPage {
    const newest = games
      .flatMap((game) => this.#newest(game, after))
      .sort((a, b) => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1));
    const tables = newest.slice(0, LIMITS.lobbyPage);
    const last = newest.length > tables.length ? tables.at(-1) : undefined;
    return { tables, next: last ? `${last.createdAt}-${last.id}` : null };
  }

  /** One more than a page. Stale rows are deleted as they are met, so each is read only once. */
  #newest(game: string, after = `${Number.MAX_SAFE_INTEGER}-`): TableSummary[] {
    const [created, id] = after.split("-");
    const rows = this.#sql.exec<{ told: number; summary: string }>(
      `SELECT told, summary FROM listings_v1 WHERE game = ? AND (created, id) < (?, ?)
       ORDER BY created DESC, id DESC`,
      game,
      Number(created),
      id,
    );
    const cutoff = staleBefore();
    const fresh: TableSummary[] = [];
    const stale: TableSummary[] = [];
    for (const { told, summary } of rows) {
      (told < cutoff ? stale : fresh).push(JSON.parse(summary));
      if (fresh.length > LIMITS.lobbyPage) break;
    }
    for (const summary of stale) this.delete(summary);
    return fresh;
  }
}
