import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { afterEach, expect, test, vi } from "vitest";
import { games } from "#shared/games/index.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import saved from "#tests/fixtures/table-1.json" with { type: "json" };
import { call, join, playing, playOut, read, stubOf } from "./client.ts";

afterEach(() => vi.useRealTimers());

test("a table stored in format 1 opens whole, and its game is played to the end", async () => {
  const { id, keys, schema, pages, records, view } = saved;
  // Otherwise the table would one day have expired.
  vi.setSystemTime(JSON.parse(records[0].record).startedAt + 60_000);
  await runInDurableObject(stubOf(id), (_, { storage }) => {
    for (const [key, value] of Object.entries(keys)) storage.kv.put(key, value);
    for (const statement of schema) storage.sql.exec(statement);
    for (const [table, rows] of Object.entries({ pages, records }))
      for (const values of rows.map(Object.values))
        storage.sql.exec(`INSERT INTO ${table} VALUES (${values.map(() => "?")})`, ...values);
  });
  await evictDurableObject(stubOf(id));

  const tabs = [await join(id, "ann"), await join(id, "bob")];
  expect(tabs[1].state().view).toEqual(view);
  expect(
    (await tabs[1].until(() => tabs[1].frames.find(({ type }) => type === "chat"))).lines.at(-1)
      .text,
  ).toBe("Again!");
  await playOut(tabs);
  expect(
    (await read(`/api/tables/${id}/history`)).standings.golf.map(({ played }) => played),
  ).toEqual([2, 2]);
  for (const game of [1, 2])
    expect(verifyRecord(await read(`/api/tables/${id}/record?game=${game}`), games.golf).ok).toBe(
      true,
    );
});

test.for([
  ["format", /"format":\d+/, '"format":99'],
  ["game", /"game":"golf"/g, '"game":"whist"'],
  ["version of the rules", /"rulesVersion":1/, '"rulesVersion":99'],
])("a table with a newer release's %s says so, and is left as it is", async ([, from, to]) => {
  const { id, tabs } = await playing(["ann", "bob"]);
  const rewrite = (change) =>
    runInDurableObject(stubOf(id), (_, { storage: { kv } }) => {
      kv.put("room", change(kv.get("room")));
      return kv.get("room");
    });
  const stored = await rewrite((room) => room.replace(from, to));
  await evictDurableObject(stubOf(id));

  for (const part of ["", "/history", "/record"])
    expect((await read(`/api/tables/${id}${part}`)).error.code).toBe("table/newer");
  await tabs[1].until(() => tabs[1].closed);
  for (const { frames } of [tabs[1], await join(id, "ann")])
    expect(frames.at(-1).code).toBe("table/newer");
  expect((await call(`/t/${id}`)).status).toBe(200);
  vi.setSystemTime(Date.now() + 400 * 86_400_000);
  for (const _ of [1, 2]) expect(await runDurableObjectAlarm(stubOf(id))).toBe(true);
  expect(await rewrite((room) => room)).toBe(stored);
});
