import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { hashSecret } from "#shared/table/table.ts";
import { Player } from "#worker/player/player.ts";
import { call, join, keyOf, playing, read, SITE } from "./client.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const post = (path, json, headers) => read(`/api/player/${path}`, { json, headers });
const sync = (who, fields, headers) => post("sync", { key: keyOf(who), ...fields }, headers);
const keep = (who) => sync(who, { changed: { name: `"${who}"` } });
const playerOf = (who) => env.PLAYERS.getByName(hashSecret(keyOf(who)));
const rowOf = (who) =>
  runInDurableObject(playerOf(who), (_, { storage }) => storage.kv.get("player"));
const historyOf = (id) => read(`/api/tables/${id}/history`);

/** A game that the last of these people has conceded. */
async function played(...people) {
  const table = await playing(["ann", ...people]);
  await table.tabs.at(-1).send("concede");
  return table;
}

test("a change to a value that another device has changed is handed back to be merged", async () => {
  const { revisions: known } = await sync("two", { changed: { stars: "1" } });
  await sync("two", { known, changed: { stars: "2" } });
  const late = await sync("two", { known, changed: { stars: "3" } });
  expect(late.values).toEqual({ stars: "2" });
  await sync("two", { known: late.revisions, changed: { stars: "5" } });
  expect((await sync("two")).values).toEqual({ stars: "5" });
});

test("the cookie gives its key to the site's own page alone, and does nothing else", async () => {
  const answer = await call("/api/player/sync", { json: { key: keyOf("cookie") } });
  const [set] = answer.headers.getSetCookie();
  expect(set).toMatch(/^__Host-.*HttpOnly; Secure; SameSite=Strict/);
  const Cookie = set.split(";")[0];
  expect(await post("recall", {}, { Cookie, Origin: SITE })).toEqual({ key: keyOf("cookie") });
  for (const from of [
    {},
    { Origin: "null" },
    { Origin: "https://other.test" },
    { Origin: "https://a.tableside.test" },
    { Origin: "http://tableside.test", "Sec-Fetch-Site": "cross-site" },
  ]) {
    expect((await post("recall", {}, { Cookie, ...from })).error.code).toBe("api/foreign-origin");
  }
  expect((await call("/api/player/recall", { headers: { Cookie } })).status).toBe(404);
  for (const path of ["sync", "link", "forget"])
    expect((await post(path, {}, { Cookie, Origin: SITE })).error.code).toBe("api/bad-request");
  const planted = await call("/api/player/sync", {
    json: { key: keyOf("other") },
    headers: { Origin: "https://other.test" },
  });
  expect(planted.headers.getSetCookie()).toEqual([]);
});

test("a link works once and expires, and storage holds neither it nor the key", async () => {
  await keep("linker");
  const { link } = await post("link", { key: keyOf("linker") });
  expect(JSON.stringify(await rowOf("linker"))).not.toMatch(
    new RegExp(`linker-|${link.split(".")[1]}`),
  );
  expect(await post("redeem", { link, look: true })).toEqual({ name: '"linker"' });
  expect(await post("redeem", { link })).toEqual({ key: keyOf("linker") });
  expect((await post("redeem", { link })).error.code).toBe("player/bad-link");
  const next = await post("link", { key: keyOf("linker") });
  vi.setSystemTime(Date.now() + 16 * 60_000);
  expect((await post("redeem", next)).error.code).toBe("player/bad-link");
});

test("a table tells a Player of a result, and makes no Player", async () => {
  await keep("told");
  const { id } = await played("told");
  await expect
    .poll(async () => (await sync("told")).results)
    .toMatchObject([{ path: `/t/${id}/replay/1`, game: "golf", won: false }]);
  expect(await rowOf("ann")).toBeUndefined();
});

test("a table plays on while its Players are down, and no key is logged", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  for (const method of ["tell", "sync"])
    vi.spyOn(Player.prototype, method).mockImplementation(() =>
      Promise.reject(new Error(keyOf("down"))),
    );
  const { id } = await played("down");
  expect((await historyOf(id)).games).toHaveLength(1);
  const answer = await call("/api/player/sync", { json: { key: keyOf("down") } });
  expect(answer.status).toBe(503);
  expect(answer.headers.getSetCookie()[0]).toContain(keyOf("down"));
  expect(log.mock.calls.join()).toContain("player-unreachable");
  expect(log.mock.calls.join()).not.toContain(keyOf("down"));
});

test.for([
  ["left1", "right1", false],
  ["left2", "right2", true],
])("%s and %s, who both played at a table, become one member there", async ([a, b, swap]) => {
  const [former, kept] = swap ? [a, b] : [b, a];
  await Promise.all([keep(a), keep(b)]);
  const { id, tabs } = await playing(["ann", a, b]);
  await tabs[1].send("concede");
  await tabs[2].send("concede");
  const asked = { key: keyOf(kept), former: keyOf(former), tables: [id] };
  for (const _ of [1, 2]) expect(await post("unite", asked)).toEqual({});

  const { standings } = await historyOf(id);
  expect(standings.golf).toMatchObject([{ name: "ann" }, { name: kept, played: 2, rating: 1484 }]);
  expect((await join(id, former)).table().you.seat).toBeNull();
  expect(await sync(former)).toEqual({ state: "moved", key: keyOf(kept) });
  expect((await post("find", { key: keyOf(former) })).key).toBe(keyOf(kept));
  expect(JSON.stringify(await rowOf(former))).not.toContain(keyOf(kept));
});

test("a seat in play follows its person, unless they have seen another hand", async () => {
  await Promise.all([keep("phone"), keep("both")]);
  const { id } = await playing(["ann", "laptop", "both"]);
  await post("unite", { key: keyOf("phone"), former: keyOf("laptop"), tables: [id] });
  expect((await join(id, "phone")).state().seat).toBe(1);
  await post("unite", { key: keyOf("both"), former: keyOf("phone"), tables: [id] });
  const { you, seats } = (await join(id, "both")).table();
  expect([you.seat, seats[1].bot]).toEqual([2, "normal"]);
});

test("“I am” needs another player's word, and everyone sees it", async () => {
  const { id, tabs } = await playing(["ann", "lost"]);
  const [ann, lost] = tabs;
  const { member } = lost.table().you;
  const [found, accomplice] = [await join(id, "found"), await join(id, "accomplice")];
  await accomplice.send("join");
  expect(await found.send("iAm", { member })).toBe("table/member-here");
  lost.close();
  await found.until(() => !found.table().seats[1].present);
  expect(await found.send("iAm", { member })).toBe("ok");
  for (const tab of [found, accomplice])
    expect(await tab.send("answerIAm", { member, agree: true })).toBe("table/cannot-vouch");
  expect(accomplice.table().returning).toMatchObject([{ name: "found", member }]);
  expect(await ann.send("answerIAm", { member, agree: true })).toBe("ok");
  await found.until(() => found.state().seat === 1);
  expect(found.table().seats[1].name).toBe("lost");
  await accomplice.until(() =>
    accomplice.frames.some(({ lines }) => lines?.at(-1).about === "lost"),
  );
  expect((await join(id, "lost")).state().seat).toBeNull();
});

test("nothing that a table gives out names someone who is forgotten", async () => {
  await keep("zelda");
  const { id, tabs } = await played("zelda");
  await tabs[1].send("chat", { text: "my secret" });
  await post("forget", { key: keyOf("zelda"), tables: [id] });
  const shown = [
    await historyOf(id),
    await read(`/api/tables/${id}/record`),
    (await join(id, "ann")).frames,
  ];
  expect(JSON.stringify(shown)).not.toMatch(/zelda|my secret/);
  expect(await keep("zelda")).toEqual({ state: "forgotten" });
  expect(Object.keys(await rowOf("zelda")).sort()).toEqual(["format", "state", "usedAt"]);
});

test("a Player goes after two years without use", async () => {
  await keep("idle");
  const start = Date.now();
  for (const [days, kept] of [
    [729, true],
    [731, false],
  ]) {
    vi.setSystemTime(start + days * 86_400_000);
    expect(await runDurableObjectAlarm(playerOf("idle"))).toBe(true);
    expect((await rowOf("idle")) !== undefined).toBe(kept);
  }
});

test("a Player's size is limited, and so is what one address stores in a day", async () => {
  const from = { "CF-Connecting-IP": "greedy" };
  const store = (who, size) => sync(who, { changed: { x: "x".repeat(size) } }, from);
  expect((await store("huge", 750_000)).error.code).toBe("player/too-large");
  const answers = [];
  for (let each = 0; each < 12; each++)
    answers.push((await store(`big${each}`, 700_000)).error?.code);
  expect(answers).toEqual([...Array(11).fill(undefined), "player/busy"]);
  expect((await keep("neighbour")).state).toBe("kept");
});

test("a revoked key leads nowhere, nor do those that led to it, and its seat has moved on", async () => {
  await Promise.all(["oldest", "leaked", "fresh"].map(keep));
  await post("unite", { key: keyOf("leaked"), former: keyOf("oldest") });
  const { link } = await post("link", { key: keyOf("leaked") });
  const { id } = await playing(["ann", "leaked"]);
  const asked = { key: keyOf("fresh"), former: keyOf("leaked"), tables: [id], revoke: true };
  for (const _ of [1, 2]) expect(await post("unite", asked)).toEqual({});

  // Neither beginning afresh nor joining the new key brings it back.
  await post("unite", { ...asked, revoke: false });
  expect(await sync("leaked", { changed: { name: "x" }, afresh: true })).toEqual({
    state: "revoked",
  });
  for (const who of ["oldest", "leaked"])
    expect((await post("find", { key: keyOf(who) })).error.code).toBe("player/unknown");
  expect((await post("redeem", { link })).error.code).toBe("player/bad-link");
  expect((await join(id, "leaked")).state().seat).toBeNull();
  expect((await join(id, "fresh")).state().seat).toBe(1);
});
