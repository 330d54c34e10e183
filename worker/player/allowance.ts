import { DurableObject } from "cloudflare:workers";
import { DAY_MS } from "#shared/numbers.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { hashSecret } from "#shared/table/table.ts";
import type { Env } from "../env.ts";
import { withRetry } from "../retry.ts";

/**
 * How much each address may have Players store in a day, which a rate limiter's minute cannot
 * count. Each is a leaky bucket, kept as the time at which it is empty. Players buy in blocks, so
 * this is seldom asked, and it can be lost without harm.
 */
export class Allowance extends DurableObject<Env> {
  spend(label: string, credits: number): boolean {
    const { sql } = this.ctx.storage;
    const now = Date.now();
    sql.exec("CREATE TABLE IF NOT EXISTS owed (label TEXT PRIMARY KEY, until REAL) WITHOUT ROWID");
    const [owed] = sql.exec<{ until: number }>("SELECT until FROM owed WHERE label = ?", label);
    const until = Math.max(now, owed?.until ?? 0) + (credits * DAY_MS) / LIMITS.creditsPerDay;
    if (until > now + DAY_MS) return false;
    if (!owed) sql.exec("DELETE FROM owed WHERE until < ?", now);
    sql.exec("INSERT OR REPLACE INTO owed VALUES (?, ?)", label, until);
    return true;
  }
}

/** The label is too short to name an address. */
export const spendCredits = (env: Env, address: string, credits: number): Promise<boolean> =>
  withRetry(() =>
    env.ALLOWANCE.getByName("allowance").spend(hashSecret(address).slice(0, 6), credits),
  );
