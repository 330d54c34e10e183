/** A table outlives a fault in its game and a fault in its storage. */
import { describe, expect, test } from "vitest";
import { verifyRecord } from "#shared/records/verify.ts";
import { DeviceTable } from "#shared/table/device.ts";
import { keyOf, makeFragile, makePorts, makeRig, playing, playOut } from "./rig.ts";

const ONE = { move: { add: 1 } };
const FAULTED = { phase: "finished", view: null, result: { ending: "faulted", winners: [] } };
const EVERY_BOT = "bots.normal bots.random";

describe("a game whose code throws", () => {
  test.each(["play", "view", "waitingOn", "turn", "outcome", "reversible", EVERY_BOT])(
    "in %s ends unrated, and the table plays another",
    (names) => {
      const { rig, tabs } = playing(["ann", "bob"], { bots: ["normal"] });
      tabs[0].send("move", ONE);
      for (const name of names.split(" ")) rig.broken.add(name);
      tabs[1].send("move", ONE);
      for (const tab of [...tabs, rig.join("eve")]) expect(tab.state).toMatchObject(FAULTED);
      expect(rig.faults.length).toBeGreaterThan(0);
      expect(rig.runner.dueAt).toBe(Infinity);
      expect(rig.store.standings()).toEqual({});
      const [{ record }] = rig.store.archive.games;
      expect(record.ending).toBe("faulted");
      expect(verifyRecord(record, rig.rules).ok).toBe(true);

      rig.broken.clear();
      for (const tab of tabs) tab.send("rematch");
      playOut(rig, tabs);
      expect(tabs[0].state.result.ending).toBe("played");
    },
  );

  test("tells the mover why their move was not made", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    rig.broken.add("play");
    expect(tabs[0].send("move", ONE)).toBe("table/faulted");
  });

  test.each(["setup", "view"])("in %s at the deal ends at once, in a rematch too", (name) => {
    const rig = makeRig();
    const tabs = rig.seat("ann", "bob");
    rig.broken.add(name);
    expect(tabs[0].send("start")).toBe("ok");
    expect(tabs[1].state).toMatchObject(FAULTED);
    for (const tab of tabs) tab.send("rematch");
    expect(tabs[1].state).toMatchObject(FAULTED);
    expect(tabs[1].table.gameNumber).toBe(2);
    expect(tabs[0].send("chooseGame", { game: "together" })).toBe("ok");
  });

  test("in saying who is on whose side still lets everyone in", () => {
    const { rig, tabs } = playing(["ann", "bob"], { game: "together" });
    rig.broken.add("sides");
    expect(rig.join("eve").state).toMatchObject(FAULTED);
    expect(tabs[0].state).toMatchObject(FAULTED);
  });

  test("once it is over keeps its result", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    playOut(rig, tabs);
    const { result } = tabs[0].state;
    rig.broken.add("view");
    expect(rig.join("eve").state).toMatchObject({ view: null, result });
    expect(rig.store.archive.games).toHaveLength(1);
  });

  test.each(["setup", "play", "view", "pause", EVERY_BOT])("in %s ends on a device", (names) => {
    const frames = [];
    const ports = { ...makePorts(), send: (text) => frames.push(JSON.parse(text)) };
    makeFragile(ports, new Set(names.split(" ")));
    const device = DeviceTable.create(
      "here",
      { game: "golf", bots: ["normal"], start: true },
      ports,
    );
    const send = (frame) => device.receive(JSON.stringify(frame));
    send({ type: "hello", protocol: 1, key: keyOf("ann"), name: "Ann" });
    device.advance();
    expect(frames.findLast(({ type }) => type === "state")).toMatchObject(FAULTED);
    expect(device.dueAt).toBe(Infinity);
    send({ type: "chooseGame", n: 1, game: "race" });
    expect(frames.at(-1)).toMatchObject({ phase: "waiting", ack: 1 });
  });
});

describe("a write that fails", () => {
  test.each([
    ["save", "move", ONE],
    ["retract", "answerTakeBack", { agree: true }],
    ["file", "concede", {}],
    ["clearMoves", "concede", {}],
  ])("in %s is answered, changes nothing, and can be tried again", (name, type, fields) => {
    const { rig, tabs } = playing(["ann", "bob"]);
    tabs[0].send("move", ONE);
    tabs[0].send("takeBack");
    const kept = () => JSON.stringify([rig.runner.table, rig.store, tabs[0].frames]);
    const before = kept();
    rig.broken.add(`store.${name}`);
    expect(tabs[1].send(type, { ...fields, n: 9 })).toBe("table/failed");
    expect(kept()).toBe(before);
    rig.broken.clear();
    expect(tabs[1].send(type, { ...fields, n: 9 })).toBe("ok");
    expect(kept()).not.toBe(before);
  });

  test("as a rematch starts only puts it off", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    playOut(rig, tabs);
    tabs[0].send("rematch");
    const { save } = rig.store;
    rig.store.save = (table, entries) => {
      if (!table.match.result) throw new Error("expected");
      save.call(rig.store, table, entries);
    };
    expect(tabs[1].send("rematch")).toBe("ok");
    expect(tabs[0].state.phase).toBe("finished");
    rig.store.save = save;
    rig.wait(1);
    expect(tabs[0].state.phase).toBe("playing");
  });

  test("for a bot is tried less and less often, and the game then goes on", () => {
    const { rig, tabs } = playing(["ann", "bob"], { clock: "brisk" });
    rig.broken.add("store.save");
    for (let second = 0; second < 3600; second++) rig.wait(1);
    expect(rig.faults.length).toBeLessThan(25);
    expect(rig.join("eve").state).toMatchObject({ phase: "playing", moves: 0 });
    rig.broken.clear();
    rig.wait(300);
    expect(tabs[0].state.moves).toBe(1);
  });
});
