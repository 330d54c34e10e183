/** Keeps this device and its Player alike. The device is the first copy, and never waits for it. */
import * as v from "valibot";
import { Count, Secret } from "#shared/protocol/fields.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Sync, SyncAnswer, Synced } from "#shared/protocol/player.ts";
import { type Result, refuse } from "#shared/result.ts";
import { memberId } from "#shared/table/credit.ts";
import { hashSecret } from "#shared/table/table.ts";
import { call } from "#web/connection/api.ts";
import { addResults, memberships, results } from "#web/device/results.ts";
import { stored } from "#web/device/storage.ts";
import { visits } from "#web/device/visits.ts";
import { deviceKey, makeKey, playerName, storedKey, unasked } from "#web/identity.ts";
import "#web/device/settings.ts";
import { changedSince, takeValue } from "./values.ts";

/** Each round after the first follows another device's change, or a key that has moved. */
const MOST_ROUNDS = 4;
const DONE = { ok: true } as const;

const SyncState = v.object({
  agreed: v.array(v.tuple([v.string(), v.object({ revision: Count, hash: v.string() })])),
  heard: Count,
  /** Keys that this device has given up, whose tables have not all been told. */
  former: v.array(
    v.object({ key: Secret, tables: v.array(v.string()), revoke: v.optional(v.boolean()) }),
  ),
  /** `recalling` until the cookie has been asked for its key, so that no other overwrites it. */
  state: v.picklist(["kept", "recalling", "forgotten", "revoked", "afresh"]),
});
type SyncState = v.InferOutput<typeof SyncState>;

const NEW: SyncState = { agreed: [], heard: 0, former: [], state: "kept" };
const syncState = stored("player", SyncState, NEW, { portable: false });

function note(change: Partial<SyncState>): void {
  syncState.value = { ...syncState.peek(), ...change };
}

/** Another device has made new recovery words, which shut this one out. */
export const isRevoked = (): boolean => syncState.value.state === "revoked";
export const isForgotten = (): boolean => syncState.value.state === "forgotten" || isRevoked();

/** Where this person may have a place or a standing, the likeliest first. */
function knownTables(): string[] {
  const places = [...visits.peek(), ...memberships.peek()].filter(({ local }) => !local);
  const played = results.peek().flatMap(({ path }) => /^\/t\/(\w+)/.exec(path)?.[1] ?? []);
  const ids = new Set([...places.map(({ id }) => id), ...played.toReversed()]);
  return [...ids].slice(0, LIMITS.playerTables);
}

/** Becomes the person with this key. All that the device holds is merged at the next round. */
function adopt(key: string, { revoke = false } = {}): void {
  const old = storedKey.peek();
  if (old === key) return;
  const given = old === null ? [] : [{ key: old, tables: knownTables(), revoke }];
  syncState.value = { ...NEW, former: [...syncState.peek().former, ...given] };
  storedKey.value = key;
}

/** The tables' records now name the person by the new key. */
function followCredit(from: string, to: string): void {
  const idAt = (table: string, key: string): string => memberId(table, hashSecret(key));
  const moved = memberships
    .peek()
    .map((each) =>
      each.member === idAt(each.id, from) && !each.local
        ? { ...each, member: idAt(each.id, to) }
        : each,
    );
  memberships.value = moved;
}

async function uniteFormer(): Promise<Result<object>> {
  for (const { key: former, ...rest } of syncState.peek().former) {
    const united = await call("/player/unite", { key: deviceKey(), former, ...rest });
    if (!united.ok) return united;
    followCredit(former, deviceKey());
    note({ former: syncState.peek().former.filter(({ key }) => key !== former) });
  }
  return DONE;
}

async function takeAnswer(answer: Synced, sent: Map<string, string>): Promise<void> {
  const last = new Map(syncState.peek().agreed);
  const values = new Map(Object.entries(answer.values));
  const agreed: SyncState["agreed"] = [];
  for (const [name, revision] of Object.entries(answer.revisions)) {
    const [text, own] = [values.get(name), sent.get(name)];
    const now =
      text === undefined
        ? own !== undefined && { revision, hash: hashSecret(own) }
        : await takeValue(name, { text, revision }, last.get(name));
    const entry = now || last.get(name);
    if (entry) agreed.push([name, entry]);
  }
  addResults(answer.results);
  note({ agreed, heard: answer.heard, state: "kept" });
  // Only now is there something to lose. Plain HTTP has no such thing to ask for.
  if (last.size === 0) void navigator.storage?.persist();
}

function dropTables(state: "forgotten" | "revoked"): void {
  syncState.value = { ...NEW, state };
  if (state === "revoked") storedKey.value = makeKey();
  visits.value = visits.peek().filter(({ local }) => local);
  memberships.value = memberships.peek().filter(({ local }) => local);
}

async function exchange({ ask = true, once = false } = {}): Promise<Result<object>> {
  if (syncState.peek().state === "recalling") {
    const recalled = await call<{ key: string | null }>("/player/recall", {});
    if (!recalled.ok) return recalled;
    note({ state: "kept" });
    if (recalled.key) adopt(recalled.key);
  }
  let united: Result<object> = DONE;
  let asking = ask;
  for (let round = 0; round < (once ? 1 : MOST_ROUNDS) && !isForgotten(); round++) {
    if (!once) united = await uniteFormer();
    const { agreed, heard, state } = syncState.peek();
    const changed = await changedSince(new Map(agreed));
    if (changed.size === 0 && !asking) break;
    const key = deviceKey();
    const answer = await call<SyncAnswer>("/player/sync", {
      key,
      known: Object.fromEntries(agreed.map(([name, { revision }]) => [name, revision])),
      changed: Object.fromEntries(changed),
      heard,
      afresh: state === "afresh",
    } satisfies Sync);
    if (!answer.ok) return answer;
    // Another tab has changed the key meanwhile, and this answer is for the old one.
    if (key !== deviceKey()) break;
    asking = answer.state === "moved";
    if (answer.state === "moved") adopt(answer.key);
    else if (answer.state === "kept") await takeAnswer(answer, changed);
    else dropTables(answer.state);
  }
  return united;
}

let queue: Promise<unknown> = Promise.resolve();

/** One thing at a time, so that no answer is read against a later state. */
function inTurn(work: () => Promise<Result<object>>): Promise<Result<object>> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Without `ask`, it makes no request unless something has changed. With `once`, at most one. */
export const syncNow = (how?: { ask?: boolean; once?: boolean }): Promise<Result<object>> =>
  inTurn(() => exchange(how));

export function recall(): Promise<Result<object>> {
  note({ state: "recalling" });
  return syncNow();
}

/** `fetchKey` may use up a link, so what the old key's other devices did is fetched first. */
export const becomePerson = (
  fetchKey: () => Promise<Result<{ key: string }>>,
): Promise<Result<object>> =>
  inTurn(async () => {
    if (storedKey.peek() !== null) await exchange();
    const found = await fetchKey();
    if (!found.ok) return found;
    adopt(found.key);
    // The name that this device made up gives way to the person's own.
    unasked.value = false;
    // The device is now that person. What fails here is tried again on each visit.
    await exchange();
    return DONE;
  });

/** Recovery words are the key itself, so the person moves to a new key, and the old one is ended. */
export const replaceKey = (): Promise<Result<object>> =>
  inTurn(async () => {
    // The server keeps no Player, and so can end none, until there is a value to keep.
    playerName();
    const current = await exchange();
    if (!current.ok) return current;
    if (isForgotten()) return refuse("player/unknown");
    adopt(makeKey(), { revoke: true });
    return exchange();
  });

export const forgetMe = (): Promise<Result<object>> =>
  inTurn(async () => {
    const current = await exchange();
    if (!current.ok && syncState.peek().former.length > 0) return current;
    const forgotten = await call("/player/forget", { key: deviceKey(), tables: knownTables() });
    if (forgotten.ok) dropTables("forgotten");
    return forgotten;
  });

export function rememberMe(): Promise<Result<object>> {
  note({ state: "afresh" });
  return syncNow();
}
