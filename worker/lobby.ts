import { DurableObject } from "cloudflare:workers";
import type { LobbyPage, LobbyQuery, TableSummary } from "../shared/protocol/api.ts";
import { PING, PONG } from "../shared/protocol/frames.ts";
import { LIMITS, WAITS } from "../shared/protocol/limits.ts";
import type { Env } from "./env.ts";
import { addressOf, failure, switchProtocols } from "./http.ts";

/** The table that quick match is filling for one game. */
interface Queue {
  id: string;
  /** How many people have been sent to it, and when the last one was. */
  sent: number;
  at: number;
}

/** How long a seat is kept for someone who was sent to a quick match. */
const ARRIVAL_MS = 10_000;
const EVERY_GAME = "*";

/**
 * The listed tables. They report their own changes, so listing them wakes none, and visitors hold
 * a sleeping socket, so an idle visitor costs nothing. All of it can be lost without harm.
 */
export class Lobby extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#sql.exec(`
      CREATE TABLE IF NOT EXISTS listings_v1 (
        place INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, told INTEGER, summary TEXT
      );
      CREATE INDEX IF NOT EXISTS by_game ON listings_v1 (game);
      CREATE INDEX IF NOT EXISTS by_age ON listings_v1 (told);
    `);
  }

  list(summary: TableSummary): void {
    const { id, game } = summary;
    const before = this.#find(id);
    // A table that changes its game is listed anew; otherwise it keeps its place.
    if (before && before.game !== game) this.drop(id);
    this.#sql.exec(
      `INSERT INTO listings_v1 (id, game, told, summary) VALUES (?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET told = excluded.told, summary = excluded.summary`,
      id,
      game,
      Date.now(),
      JSON.stringify(summary),
    );
    if (!summary.open) this.#closeQueue(summary);
    this.#announce(game);
  }

  drop(id: string): void {
    const summary = this.#find(id);
    if (!summary) return;
    this.#sql.exec("DELETE FROM listings_v1 WHERE id = ?", id);
    this.#closeQueue(summary);
    this.#announce(summary.game);
  }

  /** A `LobbyPage` as JSON. It reads one page of an index, however many tables there are. */
  page({ game, after = Number.MAX_SAFE_INTEGER }: LobbyQuery): string {
    this.#ageOut();
    const rows = this.#sql
      .exec<{ place: number; summary: string }>(
        `SELECT place, summary FROM listings_v1 WHERE place < ? ${game ? "AND game = ?" : ""}
         ORDER BY place DESC LIMIT ${LIMITS.lobbyPage + 1}`,
        ...(game ? [after, game] : [after]),
      )
      .toArray();
    const shown = rows.slice(0, LIMITS.lobbyPage);
    const page: LobbyPage = {
      tables: shown.map(({ summary }) => JSON.parse(summary)),
      next: rows.length > shown.length ? String(shown.at(-1)?.place) : null,
    };
    return JSON.stringify(page);
  }

  /** The id of the quick match that is filling for this game, or `freshId` to start another. */
  match(game: string, seats: number, freshId: string): string {
    const now = Date.now();
    this.#ageOut();
    const queue = this.ctx.storage.kv.get<Queue>(`queue/${game}`);
    const taken = queue ? this.#placesTaken(queue, now) : Infinity;
    const next = queue && taken < seats ? { id: queue.id, sent: taken } : { id: freshId, sent: 0 };
    this.ctx.storage.kv.put<Queue>(`queue/${game}`, { id: next.id, sent: next.sent + 1, at: now });
    return next.id;
  }

  /** A socket that is sent the first page now and at each change. */
  override fetch(request: Request): Response {
    const game = new URL(request.url).searchParams.get("game") || undefined;
    const address = `from ${addressOf(request)}`;
    if (this.ctx.getWebSockets(address).length >= LIMITS.socketsPerAddress) {
      return failure(429, "table/crowded");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, [game ?? EVERY_GAME, address]);
    server.send(this.page({ game }));
    return switchProtocols(client);
  }

  override webSocketMessage(webSocket: WebSocket): void {
    webSocket.close(1008, "The lobby only sends.");
  }

  override webSocketClose(webSocket: WebSocket): void {
    webSocket.close(1000);
  }

  /** Those sent lately count as seated. Later, only the table's own word does. */
  #placesTaken({ id, sent, at }: Queue, now: number): number {
    const seated = this.#find(id)?.seats.filter(Boolean).length;
    return now - at < ARRIVAL_MS ? Math.max(sent, seated ?? 0) : (seated ?? Infinity);
  }

  #find(id: string): TableSummary | undefined {
    const [row] = this.#sql.exec<{ summary: string }>(
      "SELECT summary FROM listings_v1 WHERE id = ?",
      id,
    );
    return row && JSON.parse(row.summary);
  }

  #ageOut(): void {
    const cutoff = Date.now() - WAITS.listingMinutes * 60_000;
    this.#sql.exec("DELETE FROM listings_v1 WHERE told < ?", cutoff);
  }

  #closeQueue({ id, game, quick }: TableSummary): void {
    const { kv } = this.ctx.storage;
    if (quick && kv.get<Queue>(`queue/${game}`)?.id === id) kv.delete(`queue/${game}`);
  }

  #announce(changed: string): void {
    for (const game of [changed, undefined]) {
      const visitors = this.ctx.getWebSockets(game ?? EVERY_GAME);
      if (visitors.length === 0) continue;
      const page = this.page({ game });
      for (const visitor of visitors) if (visitor.readyState === WebSocket.OPEN) visitor.send(page);
    }
  }
}
