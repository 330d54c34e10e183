/** Writes that fail, and writes that are refused, against the real SQLite storage. */
import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { afterEach, expect, test, vi } from "vitest";
import { join, makeTable, playing, playOne, read, stubOf } from "./client.ts";

const FLIP = { move: { type: "flip", position: 0 } };

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const rename = (id, from, to) =>
  runInDurableObject(stubOf(id), (_, { storage }) => {
    storage.sql.exec(`ALTER TABLE ${from} RENAME TO ${to}`);
  });

test.each([
  ["pages", "move", FLIP],
  ["records", "concede", {}],
])("without its %s, a table refuses a %s and keeps no part of it", async (name, type, fields) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { id, tabs } = await playing(["ann", "bob"]);
  await rename(id, name, "lost");
  expect(await tabs[0].send(type, fields)).toBe("table/failed");
  await rename(id, "lost", name);
  expect((await join(id, "eve")).state()).toMatchObject({ phase: "playing", moves: 0 });

  await playOne(tabs);
  await evictDurableObject(stubOf(id));
  expect((await join(id, "eve")).state()).toMatchObject({ phase: "playing", moves: 1 });
  expect(await tabs[0].send("concede")).toBe("ok");
  expect((await read(`/api/tables/${id}/record`)).moves).toHaveLength(1);
});

test("an address that has used up its writes gets no more by sleep or a new key", async () => {
  vi.setSystemTime(Date.now());
  const id = await makeTable();
  const from = { headers: { "CF-Connecting-IP": "192.0.2.1" } };
  const hello = (tab) => tab.send("say", { phrase: "hello" });
  const eve = await join(id, "eve", from);
  const answers = [];
  while (answers.length < 101) answers.push(await hello(eve));
  expect([answers[0], answers.at(-1)]).toEqual(["ok", "frame/too-fast"]);

  await evictDurableObject(stubOf(id));
  const again = await join(id, "mal", from);
  expect(await hello(again)).toBe("frame/too-fast");
  expect(await hello(await join(id, "bob"))).toBe("ok");
  vi.setSystemTime(Date.now() + 1000);
  expect([await hello(again), await hello(again)]).toEqual(["ok", "frame/too-fast"]);
});
