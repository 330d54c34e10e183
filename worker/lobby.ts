import { DurableObject } from "cloudflare:workers";
import { games } from "#shared/games/index.ts";
import type { LobbyQuery, TableSummary } from "#shared/protocol/api.ts";
import { PING, PONG } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { addressOf } from "./address.ts";
import type { Env } from "./env.ts";
import { failure, switchProtocols } from "./http.ts";
import { type ListingKey, Listings } from "./listings.ts";
import { sendOrDrop } from "./socket.ts";

/** The table that quick match is filling for one game. */
interface Queue {
  id: string;
  /** Known once the table has listed itself. */
  createdAt?: number;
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
  readonly #listings = new Listings(this.ctx.storage.sql);
  readonly #queues = this.ctx.storage.kv;

  list(summary: TableSummary): void {
    const { id, game, createdAt, quick, open } = summary;
    this.#listings.put(summary);
    const queue = quick ? this.#queues.get<Queue>(game) : undefined;
    if (queue?.id === id) {
      if (!open) this.#queues.delete(game);
      else if (!queue.createdAt) this.#queues.put<Queue>(game, { ...queue, createdAt });
    } else if (quick && open && !queue) {
      // Its only player lost their connection for a moment, and is waiting again.
      this.#queues.put<Queue>(game, { id, createdAt, sent: 0, at: 0 });
    }
    this.#announce(game);
  }

  drop(key: ListingKey): void {
    if (!this.#listings.delete(key)) return;
    if (this.#queues.get<Queue>(key.game)?.id === key.id) this.#queues.delete(key.game);
    this.#announce(key.game);
  }

  /** A `LobbyPage` as JSON. */
  page({ game, after }: LobbyQuery): string {
    return JSON.stringify(this.#listings.page(game ? [game] : Object.keys(games), after));
  }

  /** The id of the quick match that is filling for this game, or `freshId` to start another. */
  match(game: string, seats: number, freshId: string): string {
    const at = Date.now();
    const queue = this.#queues.get<Queue>(game);
    const taken = queue ? this.#placesTaken(game, queue, at) : Infinity;
    const next: Queue =
      queue && taken < seats ? { ...queue, sent: taken + 1, at } : { id: freshId, sent: 1, at };
    this.#queues.put(game, next);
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
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.ctx.acceptWebSocket(server, [game ?? EVERY_GAME, address]);
    sendOrDrop(server, this.page({ game }));
    return switchProtocols(client);
  }

  override webSocketMessage(webSocket: WebSocket): void {
    webSocket.close(1008, "The lobby only sends.");
  }

  override webSocketClose(webSocket: WebSocket): void {
    webSocket.close(1000);
  }

  /** Those sent lately count as seated. Later, only the table's own word does. */
  #placesTaken(game: string, { id, createdAt = 0, sent, at }: Queue, now: number): number {
    const seated = this.#listings.find({ game, createdAt, id })?.seats.filter(Boolean).length;
    return now - at < ARRIVAL_MS ? Math.max(sent, seated ?? 0) : (seated ?? Infinity);
  }

  #announce(changed: string): void {
    for (const game of [changed, undefined]) {
      const visitors = this.ctx.getWebSockets(game ?? EVERY_GAME);
      if (visitors.length === 0) continue;
      const page = this.page({ game });
      for (const visitor of visitors) sendOrDrop(visitor, page);
    }
  }
}
