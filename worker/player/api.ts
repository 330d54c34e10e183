/** The API of a person. A key travels only in bodies, so every request is a POST. */
import { Hono } from "hono";
import { nanoid } from "nanoid";
import { Subscribe, Unsubscribe } from "#shared/protocol/alerts.ts";
import type { ErrorCode } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import {
  DEVICE_LINK,
  Forget,
  Keyed,
  LinkRequest,
  Sync,
  type SyncAnswer,
  Unite,
} from "#shared/protocol/player.ts";
import { hashSecret, type Person } from "#shared/table/table.ts";
import { addressOf } from "../address.ts";
import type { Env } from "../env.ts";
import { bodyOfAtMost, fewPlayerCalls, ownPageOnly, smallBody } from "../guards.ts";
import { type Ask, lookUp } from "../lookup.ts";
import { bodyOf, type Call, parse, reject } from "../request.ts";
import { withRetry } from "../retry.ts";
import { spendCredits } from "./allowance.ts";
import { keyInCookie, setKeyCookie } from "./cookie.ts";
import { askPlayer, mayExist } from "./find.ts";
import type { Player } from "./player.ts";
import { isPushService } from "./push.ts";
import { seal, unseal } from "./seal.ts";

/** A value's quotes are escaped in the body. */
const SYNC_BYTES = 2 * LIMITS.playerSize;
/** Each joining adds a step from an old key to the newest. */
const MOST_STEPS = 16;
/** So many tables are told of something for one credit. */
const TABLES_PER_CREDIT = 10;

/** The person whom a key now stands for. */
async function follow(env: Env, first: string): Promise<{ key: string; name: string | null }> {
  let key = first;
  for (let step = 0; step < MOST_STEPS; step++) {
    const found = await askPlayer(env, hashSecret(key), async (player) => player.look());
    if (found?.state === "kept") return { key, name: found.name };
    if (found?.state !== "moved") break;
    key = unseal(found.sealed, key);
  }
  return reject(404, "player/unknown");
}

/** A table that is gone is passed over. One that fails, fails the request, which can be repeated. */
async function tellTables(
  { req, env }: Call,
  ids: readonly string[],
  tell: Ask<null>,
): Promise<void> {
  const credits = Math.ceil(ids.length / TABLES_PER_CREDIT);
  if (credits && !(await spendCredits(env, addressOf(req.raw), credits)))
    reject(429, "player/busy");
  const told = await Promise.all([...new Set(ids)].map((id) => lookUp(req.raw, env, id, tell)));
  const refusals = told.flatMap((each) => (each.ok ? [] : each.error.code));
  if (refusals.includes("table/newer")) reject(409, "table/newer");
  // Your own server refuses only for a table that it does not have.
  if (!env.TABLE_FILES && refusals.includes("api/too-many-misses"))
    reject(429, "api/too-many-misses");
}

/** Asks for a change that the caller's address pays for, and turns a refusal into the answer. */
async function changePlayer(
  { req, env }: Call,
  person: Person,
  change: (player: DurableObjectStub<Player>, address: string) => Promise<ErrorCode | null>,
): Promise<void> {
  const asked = await askPlayer(env, person, async (player) => ({
    refusal: await change(player, addressOf(req.raw)),
  }));
  const refusal = asked ? asked.refusal : "player/unknown";
  if (refusal) reject(refusal === "player/busy" ? 429 : 404, refusal);
}

async function sync(call: Call): Promise<SyncAnswer> {
  const { env, req } = call;
  const { key, ...asked } = parse(Sync, await bodyOf(call));
  const person = hashSecret(key);
  const address = addressOf(req.raw);
  // Set first, so that the key is safe even while its Player is down.
  setKeyCookie(call, key);
  if (!(await mayExist(env, person)) && !(await spendCredits(env, address, 1)))
    reject(429, "player/busy");
  const synced = await withRetry(async () => env.PLAYERS.getByName(person).sync(asked, address));
  if (!synced.ok) reject(synced.error.code === "player/busy" ? 429 : 413, synced.error.code);
  const { answer } = synced;
  if (answer.state === "kept") return answer;
  if (answer.state === "moved") return { state: "moved", key: unseal(answer.sealed, key) };
  setKeyCookie(call, null);
  return { state: answer.state };
}

export const playerApi = new Hono<{ Bindings: Env }>()
  .post("/recall", ownPageOnly, (call) => call.json({ key: keyInCookie(call) }))
  .use(fewPlayerCalls)
  .post("/sync", bodyOfAtMost(SYNC_BYTES), async (call) => call.json(await sync(call)))
  .use(smallBody)
  .post("/find", async (call) =>
    call.json(await follow(call.env, parse(Keyed, await bodyOf(call)).key)),
  )
  .post("/link", async (call) => {
    const { key } = parse(Keyed, await bodyOf(call));
    const [person, token] = [hashSecret(key), nanoid(22)];
    await changePlayer(call, person, (player, address) =>
      player.offerLink(hashSecret(token), seal(key, token), address),
    );
    return call.json({ link: `${person}.${token}` });
  })
  .post("/redeem", async (call) => {
    const { link, look } = parse(LinkRequest, await bodyOf(call));
    const [, person, token] = DEVICE_LINK.exec(link) ?? [];
    if (!person || !token) reject(404, "player/bad-link");
    const sealed = await askPlayer(call.env, person, (player) =>
      player.openLink(hashSecret(token), !look),
    );
    const key = unseal(sealed ?? reject(404, "player/bad-link"), token);
    return call.json(look ? { name: (await follow(call.env, key)).name } : { key });
  })
  .post("/push-key", async (call) => {
    const person = hashSecret(parse(Keyed, await bodyOf(call)).key);
    const publicKey = await askPlayer(call.env, person, (player) => player.pushKey());
    return call.json({ publicKey: publicKey ?? reject(404, "player/unknown") });
  })
  .post("/subscribe", async (call) => {
    const { key, subscription } = parse(Subscribe, await bodyOf(call));
    if (!isPushService(subscription.endpoint)) reject(400, "player/push-service");
    const subject = `https://${new URL(call.req.url).host}`;
    await changePlayer(call, hashSecret(key), (player, address) =>
      player.subscribe(subscription, subject, address),
    );
    return call.json({});
  })
  .post("/unsubscribe", async (call) => {
    const { key, endpoint } = parse(Unsubscribe, await bodyOf(call));
    await askPlayer(call.env, hashSecret(key), (player) => player.unsubscribe(endpoint));
    return call.json({});
  })
  .post("/unite", async (call) => {
    const { env } = call;
    const { former, tables, revoke, ...asked } = parse(Unite, await bodyOf(call));
    const { key } = await follow(env, asked.key);
    const [from, to] = [hashSecret(former), hashSecret(key)];
    if (from === to) return call.json({});
    await tellTables(call, tables, (table) => table.unite(from, to));
    const legacy = await askPlayer(env, from, async (player) => player.legacy());
    // A device that is shut out must get no more alerts either.
    if (legacy)
      await askPlayer(env, to, (player) =>
        player.inherit(revoke ? { ...legacy, pushes: [] } : legacy),
      );
    await askPlayer(env, from, (player) =>
      revoke ? player.end("revoked") : player.moveTo(seal(key, former)),
    );
    return call.json({});
  })
  .post("/forget", async (call) => {
    const { key, tables } = parse(Forget, await bodyOf(call));
    const person = hashSecret(key);
    await tellTables(call, tables, (table) => table.forget(person));
    await askPlayer(call.env, person, (player) => player.end("forgotten"));
    setKeyCookie(call, null);
    return call.json({});
  });
