/** Finds a table for a request, so that asking for tables that do not exist costs little. */

import { LIMITS } from "#shared/protocol/limits.ts";
import { parseTableId } from "#shared/protocol/table-id.ts";
import { type Refusal, refuse } from "#shared/result.ts";
import { addressOf } from "./address.ts";
import type { Env } from "./env.ts";
import { withRetry } from "./retry.ts";
import type { Reply, Table } from "./table.ts";

export type Ask<Answer> = (table: DurableObjectStub<Table>) => Promise<Reply<Answer>>;

/** The period of `MISSES` in `wrangler.toml`. */
const BARRED_MS = 60_000;

/** The rate limiter cannot be asked without counting, so its refusals are remembered here. */
const barredAt = new Map<string, number>();
/** Tables that have answered, which a barred address may still reach. */
const foundAt = new Map<string, number>();

function remember(times: Map<string, number>, key: string): void {
  times.delete(key);
  times.set(key, Date.now());
  const [oldest] = times.keys();
  if (oldest !== undefined && times.size > LIMITS.rememberedLookups) times.delete(oldest);
}

const isBarred = (address: string): boolean =>
  Date.now() - (barredAt.get(address) ?? -Infinity) < BARRED_MS;

/** Local workerd makes a file for any object that is called, so there the folder is asked first. */
async function isWorthAsking(env: Env, id: string, address: string): Promise<boolean> {
  if (foundAt.has(id)) return true;
  if (!env.TABLE_FILES) return !isBarred(address);
  const file = `http://tables/${env.TABLES.idFromName(id)}.sqlite`;
  return (await env.TABLE_FILES.fetch(file, { method: "HEAD" })).ok;
}

export async function lookUp<Answer>(
  request: Request,
  env: Env,
  code: string,
  ask: Ask<Answer>,
): Promise<Reply<Answer> | Refusal<"api/too-many-misses">> {
  const id = parseTableId(code);
  if (!id) return refuse("table/not-found");
  const address = addressOf(request);
  if (await isWorthAsking(env, id, address)) {
    const reply = await withRetry(() => ask(env.TABLES.getByName(id)));
    if (reply.ok || reply.error.code !== "table/not-found") {
      remember(foundAt, id);
      return reply;
    }
    foundAt.delete(id);
  }
  if (!isBarred(address)) {
    if ((await env.MISSES.limit({ key: address })).success) return refuse("table/not-found");
    remember(barredAt, address);
  }
  return refuse("api/too-many-misses");
}
