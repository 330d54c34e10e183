/** Finds a table for a request, so that asking for tables that do not exist costs little. */
import { LIMITS } from "#shared/protocol/limits.ts";
import { parseTableId } from "#shared/protocol/table-id.ts";
import { addressOf } from "./address.ts";
import type { Env } from "./env.ts";
import { withRetry } from "./retry.ts";
import type { Table } from "./table.ts";

type Lookup<Answer> = { ok: true; answer: Answer } | { ok: false; status: 404 | 429 };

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

/** `ask` gives null if the object holds no table. */
export async function lookUp<Answer>(
  request: Request,
  env: Env,
  code: string,
  ask: (table: DurableObjectStub<Table>) => Promise<Answer | null>,
): Promise<Lookup<Answer>> {
  const id = parseTableId(code);
  if (!id) return { ok: false, status: 404 };
  const address = addressOf(request);
  if (await isWorthAsking(env, id, address)) {
    const answer = await withRetry(() => ask(env.TABLES.getByName(id)));
    if (answer !== null) {
      remember(foundAt, id);
      return { ok: true, answer };
    }
    foundAt.delete(id);
  }
  if (isBarred(address)) return { ok: false, status: 429 };
  if ((await env.MISSES.limit({ key: address })).success) return { ok: false, status: 404 };
  remember(barredAt, address);
  return { ok: false, status: 429 };
}
