import {
  abortAllDurableObjects,
  evictDurableObject,
  runDurableObjectAlarm,
  runInDurableObject,
} from "cloudflare:test";
import { afterEach, describe, expect, test, vi } from "vitest";
import { games } from "#shared/games/index.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { replay } from "#shared/table/record.ts";
import {
  call,
  join,
  keyOf,
  makeTable,
  openSocket,
  playing,
  playOne,
  read,
  stubOf,
} from "./client.ts";

const FLIP = { move: { type: "flip", position: 0 } };
const PEOPLE = ["ann", "bob", "cat", "dan"];

const later = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const alarmOf = (id) => runInDurableObject(stubOf(id), (_, { storage }) => storage.getAlarm());

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("sleeping and restarting", () => {
  test.each(Object.keys(games))(
    "%s survives sleep at any move, and its record replays",
    async (game) => {
      const { id, tabs } = await playing(PEOPLE.slice(0, games[game].seating.usual), { game });
      for (let count = 0; count < 130 && (await playOne(tabs)); count++) {
        if (count % 12 === 11) await evictDurableObject(stubOf(id));
      }
      const { view, moves } = tabs[0].state();
      for (const tab of tabs) await tab.send("concede");
      const record = await read(`/api/tables/${id}/record`);
      const { position } = replay(games[game], record, record.moves.slice(0, moves));
      expect(games[game].view(position.state, 0)).toEqual(view);
    },
  );

  test("after a crash the move is there, and sending it again does not repeat it", async () => {
    const { id, tabs } = await playing(["ann", "bob"]);
    await tabs[0].send("move", { ...FLIP, n: 9 });
    const { view, seq } = tabs[0].state();
    await abortAllDurableObjects();
    const ann = await join(id, "ann", { client: "first" });
    expect(await ann.send("move", { ...FLIP, n: 9 })).toBe("ok");
    expect(ann.state()).toMatchObject({ seat: 0, view, seq });
  });

  test("bots wait while nobody is here, and play on at the next hello", async () => {
    const id = await makeTable({ options: { holes: 18 } });
    const ann = await join(id, "ann");
    for (let bots = 0; bots < 6; bots++) await ann.send("addBot", { bot: "random" });
    await ann.send("start");
    await abortAllDurableObjects();
    await runDurableObjectAlarm(stubOf(id));
    expect(await alarmOf(id)).toBeGreaterThan(Date.now() + 86_400_000);
    const back = await join(id, "ann");
    expect(back.frames[1].phase).toBe("playing");
    for (let run = 0; run < 3; run++) {
      const { moves } = back.state();
      later(15);
      await runDurableObjectAlarm(stubOf(id));
      await back.until(() => back.state().moves > moves);
    }
    const counts = back.frames.filter(({ type }) => type === "state").map(({ moves }) => moves);
    expect(counts).toEqual(counts.map((_, index) => counts[0] + index));
  });
});

describe("time", () => {
  test("a clock that runs out fires by alarm, even from sleep", async () => {
    const { id, tabs } = await playing(["ann", "bob"], { clock: "brisk" });
    await evictDurableObject(stubOf(id));
    later(20);
    await runDurableObjectAlarm(stubOf(id));
    await tabs[0].until(() => tabs[0].state().moves === 4);
    expect(tabs[0].state().waitingOn).toEqual([1]);
  });

  test("when the alarm is late, a late move loses to the clock, and only one takes effect", async () => {
    const { tabs } = await playing(["ann", "bob"], { clock: "brisk" });
    const { turn } = tabs[0].state();
    later(21);
    const move = { type: "flip", position: 5 };
    expect(await tabs[0].send("move", { move, turn })).toMatch(/^move\/(stale|not-your-turn)$/);
    expect(tabs[0].state().view.grids[0].filter((card) => card !== 0)).toHaveLength(2);
  });

  test("a slow game waits on one alarm, and its bots answer with nobody connected", async () => {
    const { id, tabs } = await playing(["ann", "bob"], { clock: "day", bots: ["easy"] });
    for (let count = 0; count < 4; count++) await playOne(tabs);
    const { waitingOn, moves } = tabs[0].state();
    expect(waitingOn).toEqual([1]);
    await abortAllDurableObjects();
    const hours = ((await alarmOf(id)) - Date.now()) / 3_600_000;
    expect(hours).toBeCloseTo(24, 1);
    for (let day = 0; day < 3; day++) {
      later(86_460);
      await runDurableObjectAlarm(stubOf(id));
    }
    // Both have now missed a turn, and only the table's expiry is left to wait for.
    expect(await alarmOf(id)).toBeGreaterThan(Date.now() + 20 * 86_400_000);
    const back = await join(id, "ann");
    expect(back.state().moves).toBeGreaterThanOrEqual(moves + 3 * 2);
    expect(back.table().seats.map(({ lapsed }) => lapsed)).toEqual([undefined, true, undefined]);
  });

  test("moves leave the alarm where it is", async () => {
    const { id, tabs } = await playing(["ann", "bob"], { clock: "relaxed" });
    const armed = await alarmOf(id);
    for (let count = 0; count < 10; count++) await playOne(tabs);
    expect(await alarmOf(id)).toBe(armed);
  });

  test("a table idle for 30 days leaves nothing behind, and use puts that off", async () => {
    const { id, tabs } = await playing(["ann", "bob"]);
    later(29 * 86_400);
    await tabs[0].send("move", FLIP);
    later(29 * 86_400);
    await runDurableObjectAlarm(stubOf(id));
    expect((await call(`/api/tables/${id}`)).status).toBe(200);
    later(86_400);
    await runDurableObjectAlarm(stubOf(id));
    expect((await call(`/api/tables/${id}`)).status).toBe(404);
    await runInDurableObject(stubOf(id), async (_, { storage }) => {
      const names = storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '_cf_%'");
      expect([...names, ...storage.kv.list()]).toEqual([]);
      expect(await storage.getAlarm()).toBe(null);
    });
  });
});

test("a group's table is kept for a year, with its standings and its newest games", async () => {
  const { id, tabs } = await playing(["ann", "bob"]);
  for (let game = 0; game <= LIMITS.storedGames; game++) {
    later(60);
    if (game > 0) for (const tab of tabs) await tab.send("rematch");
    await tabs[1].send("concede");
  }
  later(364 * 86_400);
  await runDurableObjectAlarm(stubOf(id));
  const { standings, games: past } = await read(`/api/tables/${id}/history`);
  expect(standings.golf).toMatchObject([
    { name: "ann", played: 101, won: 101 },
    { name: "bob", played: 101, won: 0 },
  ]);
  expect([past.length, past[0].number, past.at(-1).number]).toEqual([100, 101, 2]);
  expect((await call(`/api/tables/${id}/record?game=1`)).status).toBe(404);
  later(86_400);
  await runDurableObjectAlarm(stubOf(id));
  expect((await call(`/api/tables/${id}/history`)).status).toBe(404);
});

test("a take-back at any place in a stored page survives sleep, and the record verifies", async () => {
  const { id, tabs } = await playing(["ann", "bob"], { options: { holes: 18 } });
  const takenBackAt = [];
  while (!takenBackAt.some((moves) => moves % 48 === 1)) {
    const mover = await playOne(tabs);
    const { takeBack, moves } = mover.state();
    if (!takeBack || takenBackAt.includes(moves)) continue;
    takenBackAt.push(moves);
    // An unlucky deal needs a hundred of these, which is more than an address may write at once.
    later(3);
    expect(await mover.send("takeBack")).toBe("ok");
    const other = tabs.find((tab) => tab !== mover);
    expect(await other.send("answerTakeBack", { agree: true })).toBe("ok");
    for (const tab of tabs) await tab.until(() => tab.state().moves === moves - 1);
    await evictDurableObject(stubOf(id));
  }
  await playOne(tabs);
  await tabs[0].send("concede");
  const record = await read(`/api/tables/${id}/record`);
  expect(record.moves).toHaveLength(tabs[0].state().moves);
  expect(verifyRecord(record, games.golf).ok).toBe(true);
});

describe("presence", () => {
  test("a close while the table sleeps reaches the others", async () => {
    const { id, tabs } = await playing(["ann", "bob"]);
    await evictDurableObject(stubOf(id));
    tabs[1].close();
    await tabs[0].until(() => !tabs[0].table().seats[1].present);
    expect(tabs[0].table().seats[0].present).toBe(true);
  });

  test("a socket that stops pinging is marked away without a close event", async () => {
    const { tabs } = await playing(["ann", "bob"]);
    const [ann, bob] = tabs;
    bob.raw("ping");
    await bob.until(() => bob.frames.at(-1).type === "pong");
    later(80);
    ann.raw('{"type":"rollCall"}');
    await ann.until(() => !ann.table().seats[1].present);
    expect(ann.closed).toBe(null);
  });
});

describe("bad input", () => {
  test.each([
    ["{", "frame/not-json"],
    [new Uint8Array([1, 2]), "frame/not-json"],
    ['{"type":"dance","n":7}', "frame/malformed"],
    ['{"type":"move","n":1e999}', "frame/malformed"],
    ['{"__proto__":{"type":"start","n":7}}', "frame/malformed"],
    ["x".repeat(1_000_000), "frame/too-large"],
  ])("case %# gets a code, and play goes on unnoticed", async (data, code) => {
    const { tabs } = await playing(["ann", "bob"]);
    const [ann, bob] = tabs;
    const heard = bob.frames.length;
    ann.raw(data);
    await ann.send("move", FLIP);
    expect(ann.frames.at(-2)).toMatchObject({ type: "error", code });
    await bob.until(() => bob.state().moves === 1);
    expect(bob.frames).toHaveLength(heard + 1);
  });

  test("a socket learns nothing before hello", async () => {
    const { id, tabs } = await playing(["ann", "bob"]);
    const socket = await openSocket(`/api/tables/${id}/socket`);
    await tabs[0].send("move", FLIP);
    socket.raw('{"type":"sit","n":1}');
    await socket.until(() => socket.frames[0]);
    expect(socket.frames).toMatchObject([{ code: "frame/hello-first", n: 1 }]);
  });

  test("a flood closes its own socket and no other", async () => {
    const { id, tabs } = await playing(["ann", "bob"]);
    const flooder = await join(id, "wes");
    later(0);
    for (let count = 0; count < LIMITS.messageBurst + 50; count++)
      flooder.raw('{"type":"rollCall"}');
    expect(await flooder.until(() => flooder.closed)).toBe(1008);
    expect(flooder.frames.at(-1).code).toBe("frame/too-fast");
    expect(await tabs[0].send("move", FLIP)).toBe("ok");
  });

  test("30 messages a second can go on for ever", async () => {
    const ann = await join(await makeTable(), "ann");
    for (let second = 0; second < 40; second++) {
      later(1);
      for (let count = 0; count < 29; count++) ann.raw('{"type":"rollCall"}');
      expect(await ann.send("start")).toBe("table/too-few");
    }
  });

  test("one address cannot take all of a table's sockets", async () => {
    const id = await makeTable();
    const path = `/api/tables/${id}/socket`;
    const headers = { "CF-Connecting-IP": "party" };
    for (let count = 1; count < LIMITS.socketsPerAddress; count++) await openSocket(path, headers);
    expect((await join(id, "bob", { headers })).state().phase).toBe("waiting");
    const extra = await openSocket(path, headers);
    await extra.until(() => extra.closed);
    expect(extra.frames).toMatchObject([{ code: "table/crowded" }]);

    for (let count = LIMITS.socketsPerAddress; count < LIMITS.socketsPerTable; count++) {
      expect((await openSocket(path)).closed).toBe(null);
    }
    const last = await openSocket(path);
    expect(await last.until(() => last.frames[0])).toMatchObject({ code: "table/crowded" });
  });
});

describe("secrets", () => {
  test("a key is stored only as a hash", async () => {
    const { id, tabs } = await playing(["ann", "bob"]);
    await tabs[0].send("move", FLIP);
    const kept = await runInDurableObject(stubOf(id), (_, ctx) =>
      JSON.stringify([
        [...ctx.storage.kv.list()],
        ctx.storage.sql.exec("SELECT * FROM pages").toArray(),
        ctx.getWebSockets().map((socket) => socket.deserializeAttachment()),
      ]),
    );
    expect(kept).toContain("bob");
    expect(kept).not.toContain(keyOf("bob"));
  });

  test("a fault in a game ends it and is logged, without what it quoted", async () => {
    const { tabs } = await playing(["ann", "bob"]);
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    vi.spyOn(games.golf, "play").mockImplementationOnce(() => {
      throw new TypeError("The hidden card is QS");
    });
    expect(await tabs[0].send("move", FLIP)).toBe("table/faulted");
    expect(tabs[0].state().result.ending).toBe("faulted");
    for (const tab of tabs) await tab.send("rematch");
    await tabs[0].until(() => tabs[0].state().phase === "playing");
    expect(await tabs[0].send("move", FLIP)).toBe("ok");
    const [[line]] = log.mock.calls;
    expect(JSON.parse(line)).toMatchObject({ event: "table", fault: "TypeError", game: "golf" });
    expect(line).not.toContain("QS");
  });
});
