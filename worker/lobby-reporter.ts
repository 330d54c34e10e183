import type { TableSummary } from "#shared/protocol/api.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { isSame } from "#shared/same.ts";
import { summaryOf } from "#shared/table/outbound.ts";
import type { TableRunner } from "#shared/table/runner.ts";
import { seatedPeople } from "#shared/table/table.ts";
import { type Env, lobbyOf } from "./env.ts";
import { logFault } from "./log.ts";
import { withRetry } from "./retry.ts";

/** A table in use renews its listing once in each period, well before the lobby would drop it. */
const periodOf = (time: number): number => Math.floor(time / ((WAITS.listingMinutes / 2) * 60_000));

/** Keeps the lobby's entry for one table true. The table plays on when the lobby is down. */
export class LobbyReporter {
  readonly #env: Env;
  readonly #runner: TableRunner;
  /** What the lobby may be showing, and the period in which it was told; NaN if it may not be. */
  #told: { summary: TableSummary; period: number } | null;
  /** One call at a time, so that the lobby hears of changes in order. */
  #calls: Promise<void> = Promise.resolve();

  /** A table that wakes with people at it takes the lobby to be up to date, and stores no note. */
  constructor(env: Env, runner: TableRunner) {
    const { table, present } = runner;
    const period = present.size > 0 ? periodOf(table.usedAt) : Number.NaN;
    this.#env = env;
    this.#runner = runner;
    this.#told = table.room.settings.listed ? { summary: summaryOf(table), period } : null;
  }

  /** Settles once the lobby has heard, if there was anything to tell it. */
  update({ closing = false } = {}): Promise<void> | undefined {
    if (!this.#runner.table.room.settings.listed && !this.#told) return undefined;
    this.#calls = this.#calls.then(() =>
      this.#tell(closing).catch((fault) => logFault("lobby-unreachable", fault)),
    );
    return this.#calls;
  }

  async #tell(closing: boolean): Promise<void> {
    const { table, present } = this.#runner;
    const unvisited = table.seq === 0;
    const placeKept = seatedPeople(table.room).some(({ keptUntil }) => keptUntil !== undefined);
    const inUse = present.size > 0 || unvisited || placeKept;
    const shown = !closing && table.room.settings.listed && inUse;
    if (this.#told && (!shown || this.#told.summary.game !== table.room.game)) {
      const { game, createdAt, id } = this.#told.summary;
      await withRetry(() => lobbyOf(this.#env).drop({ game, createdAt, id }));
      this.#told = null;
    }
    const told = { summary: summaryOf(table), period: periodOf(table.usedAt) };
    if (!shown || isSame(told, this.#told)) return;
    await withRetry(() => lobbyOf(this.#env).list(told.summary));
    this.#told = told;
  }
}
