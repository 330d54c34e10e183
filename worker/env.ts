import type { Lobby } from "./lobby.ts";
import type { Allowance } from "./player/allowance.ts";
import type { Player } from "./player/player.ts";
import type { Table } from "./table.ts";

/** The bindings in `wrangler.toml`. */
export interface Env {
  ASSETS: Fetcher;
  TABLES: DurableObjectNamespace<Table>;
  LOBBY: DurableObjectNamespace<Lobby>;
  PLAYERS: DurableObjectNamespace<Player>;
  ALLOWANCE: DurableObjectNamespace<Allowance>;
  PLAYER_CALLS: RateLimit;
  NEW_TABLES: RateLimit;
  MISSES: RateLimit;
  /** The folders of the objects' files. Only `tableside serve` has them. */
  TABLE_FILES?: Fetcher;
  PLAYER_FILES?: Fetcher;
}

export const lobbyOf = (env: Env): DurableObjectStub<Lobby> => env.LOBBY.getByName("lobby");
