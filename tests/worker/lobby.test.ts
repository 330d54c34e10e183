import { evictDurableObject, reset, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { join, keyOf, makeTable, openSocket, playing, playOne, read, stubOf } from "./client.ts";

const listed = async (query = "") => (await read(`/api/tables${query}`)).tables;
const ids = async (query) => (await listed(query)).map(({ id }) => id);
const PATIENT = { timeout: 30_000 };
const inLobby = (use) => runInDurableObject(env.LOBBY.getByName("lobby"), use);
const later = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

function fill(lobby, from, to, game = "golf") {
  for (let index = from; index < to; index++) {
    lobby.list({ id: `table${index}`, game, createdAt: Date.now(), seats: [null], open: true });
  }
}

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await reset();
});

describe("the list", () => {
  test("holds listed tables only, newest first, by game", async () => {
    const made = [];
    for (const fields of [{}, { game: "broken-ark" }, { options: { holes: 3 } }]) {
      later(1);
      made.unshift(await makeTable({ listed: true, ...fields }));
      await makeTable();
    }
    expect(await ids()).toEqual(made);
    expect(await listed("?game=Golf")).toMatchObject([{ options: { holes: 3 }, open: true }, {}]);
  });

  test("stops offering a seat at a table that has started, and drops one that has emptied", async () => {
    const { tabs } = await playing(["ann"], { listed: true, bots: ["easy"] });
    await expect.poll(() => listed(), PATIENT).toMatchObject([{ phase: "playing", open: false }]);
    tabs[0].close();
    await expect.poll(() => listed(), PATIENT).toEqual([]);
  });

  test("follows the host's switch, and pushes each change to its visitors", async () => {
    const visitor = await openSocket("/api/lobby/socket?game=golf");
    const ann = await join(await makeTable(), "ann");
    await ann.send("configure", { listed: true });
    await visitor.until(() => visitor.frames.length === 2);
    await ann.send("configure", { listed: false });
    await visitor.until(() => visitor.frames.length === 3);
    expect(visitor.frames.map(({ tables }) => tables.length)).toEqual([0, 1, 0]);
  });

  test("follows a table to another game, and through its sleep", async () => {
    const id = await makeTable({ listed: true });
    const ann = await join(id, "ann");
    await evictDurableObject(stubOf(id));
    await ann.send("chooseGame", { game: "broken-ark" });
    await expect.poll(() => listed(), PATIENT).toMatchObject([{ game: "broken-ark" }]);
    await evictDurableObject(stubOf(id));
    ann.close();
    await expect.poll(() => listed(), PATIENT).toEqual([]);
    await evictDurableObject(stubOf(id));
    await join(id, "ann");
    await expect.poll(() => ids(), PATIENT).toEqual([id]);
  });

  test("keeps a table that is in use for longer than an entry lasts", async () => {
    const { id, tabs } = await playing(["ann", "bob"], { listed: true });
    for (let move = 0; move < 4; move++) {
      await evictDurableObject(stubOf(id));
      later(14 * 60);
      await playOne(tabs);
    }
    expect(await ids()).toEqual([id]);
  });

  test("lets a stale entry age out", async () => {
    await makeTable({ listed: true });
    later(29 * 60);
    expect(await listed()).toHaveLength(1);
    later(2 * 60);
    expect(await listed()).toEqual([]);
  });

  test("is paged without gaps or repeats", async () => {
    await inLobby((lobby) => fill(lobby, 0, 45));
    const seen = [];
    for (let query = ""; query !== null; ) {
      const { tables, next } = await read(`/api/tables${query}`);
      seen.push(tables.map(({ id }) => id));
      query = next && `?after=${next}`;
    }
    expect(seen.map((page) => page.length)).toEqual([20, 20, 5]);
    expect(new Set(seen.flat()).size).toBe(45);
  });

  test("reads as many rows for a page of 5,000 tables as of 50", async () => {
    await inLobby((lobby, { storage }) => {
      const rowsRead = () => {
        const exec = vi.spyOn(storage.sql, "exec");
        for (const game of [undefined, "golf", "broken-ark"]) lobby.page({ game });
        const rows = exec.mock.results.map(({ value }) => value.rowsRead);
        exec.mockRestore();
        return rows;
      };
      fill(lobby, 0, 2, "broken-ark");
      fill(lobby, 2, 50);
      const few = rowsRead();
      fill(lobby, 50, 5000);
      expect(Math.max(...few)).toBeGreaterThan(20);
      expect(rowsRead()).toEqual(few);
    });
  });

  test("being down does not stop a table", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    await inLobby((_, { storage }) => void storage.sql.exec("DROP TABLE listings_v1"));
    const { tabs } = await playing(["ann", "bob"], { listed: true });
    expect(await tabs[0].send("move", { move: { type: "flip", position: 0 } })).toBe("ok");
    await expect.poll(() => log.mock.calls.join(), PATIENT).toContain("lobby-unreachable");
  });
});

describe("quick match", () => {
  const match = async (who) =>
    (await read("/api/quick-match", { json: { game: "golf", key: keyOf(who) } })).id;

  test("sends those who ask at once to one table, which starts when it is full", async () => {
    const people = ["ann", "bob", "cat", "dan"];
    const tables = await Promise.all(people.map(match));
    expect(new Set(tables).size).toBe(1);
    expect(await match("eve")).not.toBe(tables[0]);
    const tabs = await Promise.all(people.map((who) => join(tables[0], who)));
    await Promise.all(tabs.map((tab) => tab.send("sit")));
    await tabs[0].until(() => tabs[0].state().phase === "playing");
    expect(tabs[0].table().settings).toMatchObject({ listed: true, clock: "relaxed" });
  });

  test("finds someone whose connection dropped while they waited", async () => {
    const id = await match("ann");
    const ann = await join(id, "ann");
    await ann.send("sit");
    const wes = await join(id, "wes");
    ann.close();
    await wes.until(() => wes.table().seats[0].present === false);
    wes.close();
    later(5);
    expect(await match("bob")).toBe(id);
    expect((await join(id, "ann")).state().seat).toBe(0);
  });

  test("finds someone who has waited a while, but not a table that has started", async () => {
    const id = await match("ann");
    const ann = await join(id, "ann");
    await ann.send("sit");
    later(60);
    expect(await match("bob")).toBe(id);
    await ann.send("start", { fill: true });
    await expect.poll(() => listed(), PATIENT).toMatchObject([{ open: false }]);
    expect(await match("cat")).not.toBe(id);
  });
});
