import type { Lobby } from "./lobby.ts";
import type { Table } from "./table.ts";

/** The bindings in `wrangler.toml`. */
export interface Env {
  ASSETS: Fetcher;
  TABLES: DurableObjectNamespace<Table>;
  LOBBY: DurableObjectNamespace<Lobby>;
  NEW_TABLES: RateLimit;
  MISSES: RateLimit;
  /** The folder of the tables' files. Only `tableside serve` has one. */
  TABLE_FILES?: Fetcher;
}

export const lobbyOf = (env: Env): DurableObjectStub<Lobby> => env.LOBBY.getByName("lobby");
