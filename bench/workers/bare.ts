/** The platform's limit: an object that inserts one row per message and tells four sockets. */
import { DurableObject } from "cloudflare:workers";
import { switchProtocols } from "#worker/http.ts";

export class Table extends DurableObject {
  override fetch(): Response {
    this.ctx.storage.sql.exec(
      "CREATE TABLE IF NOT EXISTS moves (n INTEGER PRIMARY KEY, move TEXT)",
    );
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return switchProtocols(client);
  }

  override webSocketMessage(_socket: WebSocket, message: string): void {
    this.ctx.storage.sql.exec("INSERT INTO moves (move) VALUES (?)", message);
    for (const socket of this.ctx.getWebSockets()) socket.send('{"ok":true}');
  }
}

/** Unused, but `wrangler.toml` binds it. */
export class Lobby extends DurableObject {}
export class Player extends DurableObject {}
export class Allowance extends DurableObject {}

export default {
  fetch: (request, env) => env.TABLES.getByName(new URL(request.url).pathname).fetch(request),
} satisfies ExportedHandler<{ TABLES: DurableObjectNamespace }>;
