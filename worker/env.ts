import type { Lobby } from "./lobby.ts";
import type { Table } from "./table.ts";

/** The bindings in `wrangler.toml`. */
export interface Env {
  ASSETS: Fetcher;
  TABLES: DurableObjectNamespace<Table>;
  LOBBY: DurableObjectNamespace<Lobby>;
  NEW_TABLES: RateLimit;
}

export const lobbyOf = (env: Env): DurableObjectStub<Lobby> => env.LOBBY.getByName("lobby");
