import { WAITS } from "../shared/protocol/limits.ts";
import { summaryOf } from "../shared/table/outbound.ts";
import type { TableRunner } from "../shared/table/runner.ts";
import { TABLE_FORMAT } from "../shared/table/store.ts";
import { type Env, lobbyOf } from "./env.ts";
import { logFault } from "./log.ts";

/** What the lobby was last told, and when. */
interface Told {
  format: number;
  summary: string;
  at: number;
}

/** A busy table renews its listing well before the lobby would drop it. */
const RENEW_MS = (WAITS.listingMinutes / 2) * 60_000;

/** Keeps the lobby's entry for one table true. The table plays on when the lobby is down. */
export class Listing {
  readonly #ctx: DurableObjectState;
  readonly #env: Env;
  #told: Told | undefined;
  /** One call at a time, so that the lobby hears of changes in order. */
  #calls: Promise<void> = Promise.resolve();

  constructor(ctx: DurableObjectState, env: Env) {
    this.#ctx = ctx;
    this.#env = env;
    this.#told = ctx.storage.kv.get<Told>("listing");
  }

  /** Settles once the lobby has heard, if there was anything to tell it. */
  update(runner: TableRunner): Promise<void> | undefined {
    if (!runner.table.room.settings.listed && !this.#told) return undefined;
    this.#calls = this.#calls.then(() =>
      this.#tell(runner).catch((fault) => logFault("lobby-unreachable", fault)),
    );
    return this.#calls;
  }

  async #tell({ table, present }: TableRunner): Promise<void> {
    const { kv } = this.#ctx.storage;
    const unvisited = table.seq === 0;
    if (table.room.settings.listed && (present.size > 0 || unvisited)) {
      const summary = summaryOf(table);
      const told = { format: TABLE_FORMAT, summary: JSON.stringify(summary), at: Date.now() };
      if (this.#told?.summary === told.summary && told.at - this.#told.at < RENEW_MS) return;
      await lobbyOf(this.#env).list(summary);
      this.#told = told;
      kv.put("listing", told);
    } else if (this.#told) {
      await lobbyOf(this.#env).drop(table.room.id);
      this.#told = undefined;
      kv.delete("listing");
    }
  }
}
