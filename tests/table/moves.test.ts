import { describe, expect, test } from "vitest";
import { LIMITS } from "#shared/protocol/limits.ts";
import { makeRig, playing, playOut } from "./rig.ts";

const ONE = { move: { add: 1 } };

describe("moves", () => {
  test("everyone is sent the same change, and only the mover its ack", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const watcher = rig.join("wes");
    const { seq } = watcher.state;
    tabs[0].send("move", ONE);
    const common = { seq: seq + 1, waitingOn: [1], by: 0, events: [{ seat: 0, add: 1 }] };
    expect(tabs[0].state).toMatchObject({ ...common, seat: 0, ack: tabs[0].n });
    expect(tabs[1].state).toMatchObject({ ...common, seat: 1 });
    expect(watcher.state).toMatchObject({ ...common, seat: null, view: { seat: null } });
    expect(tabs[1].state).not.toHaveProperty("ack");
  });

  test.each([
    ["bob", { add: 1 }, "move/not-your-turn"],
    ["wes", { add: 1 }, "table/not-seated"],
    ["ann", { add: 3 }, "race/too-far"],
    ["ann", { add: "1" }, "move/malformed"],
    ["ann", null, "move/malformed"],
  ])("%s's %j is refused as %s, and changes nothing", (who, move, code) => {
    const { rig } = playing(["ann", "bob"]);
    const tab = rig.join(who);
    const before = rig.runner.table;
    expect(tab.send("move", { move })).toBe(code);
    expect(rig.runner.table).toBe(before);
  });

  test("a command sent twice applies once, and is acknowledged both times", () => {
    const { tabs } = playing(["ann"], { bots: ["easy"] });
    expect(tabs[0].send("move", { ...ONE, n: 50 })).toBe("ok");
    expect(tabs[0].send("move", { ...ONE, n: 50 })).toBe("ok");
    expect(tabs[0].state.view.scores).toEqual([1, 2]);
  });

  test("a refusal does not use up its number", () => {
    const { tabs } = playing(["ann", "bob"]);
    expect(tabs[0].send("move", { move: { add: 3 }, n: 50 })).toBe("race/too-far");
    tabs[0].send("move", { ...ONE, n: 50 });
    expect(tabs[0].state.view.scores).toEqual([1, 0]);
  });

  test("moves from two tabs in turn all land, although their numbers are equal", () => {
    const { rig } = playing(["ann"], { bots: ["easy"] });
    const [one, two] = [rig.join("ann"), rig.join("ann")];
    for (const tab of [one, two, one]) tab.send("move", ONE);
    expect(two.state.view.scores).toEqual([3, 6]);
  });

  test("no number of watchers makes the table forget a player's command", () => {
    const { rig, tabs } = playing(["ann"], { bots: ["easy"] });
    tabs[0].send("move", { ...ONE, n: 50 });
    for (let index = 0; index < 300; index++) {
      const watcher = rig.join(`w${index}`);
      watcher.send("say", { phrase: "hello" });
      watcher.close();
    }
    tabs[0].send("move", { ...ONE, n: 50 });
    expect(tabs[0].state.view.scores).toEqual([1, 2]);
    expect(Object.keys(rig.runner.table.receipts).length).toBeLessThan(100);
  });

  test("a stale move lands on neither a later turn nor a later game", () => {
    const { rig, tabs } = playing(["ann"], { bots: ["easy"] });
    const [ann] = tabs;
    const { turn } = ann.state;
    ann.send("move", { ...ONE, turn });
    expect(ann.send("move", { ...ONE, turn })).toBe("move/stale");
    playOut(rig, tabs);
    ann.send("rematch");
    expect(ann.state).toMatchObject({ phase: "playing", moves: 0 });
    expect(ann.send("move", { ...ONE, turn })).toBe("move/stale");
  });

  test("seats that are due together all land moves made from the same state", () => {
    const { tabs } = playing(["ann", "bob", "cat"], { game: "golf" });
    const turns = tabs.map(({ state }) => state.turn);
    const answers = tabs.map((tab, seat) =>
      tab.send("move", { move: { type: "flip", position: 0 }, turn: turns[seat] }),
    );
    expect(answers).toEqual(["ok", "ok", "ok"]);
  });

  test("a game that reaches the longest record ends as abandoned", () => {
    const { rig, tabs } = playing(["ann"], { game: "endless", bots: ["easy"] });
    playOut(rig, tabs);
    expect(tabs[0].state.result).toMatchObject({ ending: "abandoned", winners: [] });
    expect(rig.store.archive.games[0].record.moves).toHaveLength(LIMITS.recordMoves);
  });

  test("a bot that fails is reported, and the game goes on", () => {
    const { rig, tabs } = playing(["ann"], { game: "buggy", bots: ["hard"] });
    playOut(rig, tabs);
    expect([tabs[0].state.result.ending, rig.faults.length]).toEqual(["played", 3]);
  });

  test("a signal reaches the others and changes nothing", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const before = rig.runner.table;
    expect(tabs[0].raw('{"type":"signal","data":{"x":1}}')).toEqual([]);
    expect(tabs[1].frames.at(-1)).toEqual({ type: "signal", seat: 0, data: { x: 1 } });
    expect(rig.runner.table).toBe(before);
  });
});

describe("clocks", () => {
  test("a bot makes the move when a clock runs out, and the late move is refused", () => {
    const { rig, tabs } = playing(["ann", "bob"], { clock: "brisk" });
    const { turn, clocks } = tabs[0].state;
    expect(clocks).toEqual([{ seat: 0, left: 20_000, total: 20_000 }]);
    rig.wait(19);
    expect(tabs[0].state.moves).toBe(0);
    rig.wait(1);
    expect(tabs[0].send("move", { ...ONE, turn })).toBe("move/not-your-turn");
    expect(tabs[0].state.view.scores).toEqual([2, 0]);
  });

  test("a move in time leaves nothing for the clock to do", () => {
    const { rig, tabs } = playing(["ann", "bob"], { clock: "brisk" });
    rig.wait(19.999);
    tabs[0].send("move", ONE);
    rig.wait(0.001);
    expect(tabs[0].state.view.scores).toEqual([1, 0]);
  });

  test("the next clock allows for showing the bots' moves", () => {
    const { tabs } = playing(["ann"], { clock: "brisk", bots: ["easy", "easy"] });
    tabs[0].send("move", ONE);
    expect(tabs[0].state.clocks).toEqual([{ seat: 0, left: 22_400, total: 20_000 }]);
  });

  test("with everyone away nothing is due, and the clock starts afresh on a return", () => {
    const { rig, tabs } = playing(["ann", "bob"], { clock: "brisk" });
    for (const tab of tabs) tab.close();
    const watcher = rig.join("wes");
    expect(rig.runner.dueAt).toBe(Infinity);
    rig.wait(86_400);
    expect(watcher.state.moves).toBe(0);
    expect(rig.join("ann").state).toMatchObject({ moves: 0, clocks: [{ left: 20_000 }] });
  });

  function atFirstSheet(people) {
    const { rig, tabs } = playing(people, { game: "golf", bots: ["normal"] });
    while (tabs[0].state.view.phase !== "scored") {
      const tab = tabs.find(({ state }) => state.waitingOn.includes(state.seat));
      tab.send("move", { move: rig.rules.bots.normal(tab.state.view) });
    }
    return { rig, ann: tabs[0], bob: tabs[1] };
  }

  test("among people, a pause ends by itself, with no clock", () => {
    const { rig, ann } = atFirstSheet(["ann", "bob"]);
    rig.wait(15);
    expect(ann.state.view.hole).toBe(1);
    rig.wait(ann.state.clocks[0].left / 1000 - 15);
    expect(ann.state.view.hole).toBe(2);
  });

  test("alone with bots, a pause waits for its reader", () => {
    const { rig, ann } = atFirstSheet(["ann"]);
    expect(ann.state.clocks).toBeUndefined();
    rig.wait(86_400);
    expect(ann.state.view).toMatchObject({ hole: 1, phase: "scored" });
  });

  test("a screen that comes late to a pause has its whole time, but only once", () => {
    const { rig, ann } = atFirstSheet(["ann", "bob"]);
    rig.wait(ann.state.clocks[0].left / 1000 - 3);
    ann.send("reading");
    expect(ann.state.clocks.map(({ left }) => Math.round(left / 1000))).toEqual([20, 3]);
    rig.wait(19);
    ann.send("reading");
    expect(ann.state.view.hole).toBe(1);
    rig.wait(1);
    expect(ann.state.view.hole).toBe(2);
  });

  test("a pause that was waiting is timed afresh when company returns", () => {
    const { rig, ann, bob } = atFirstSheet(["ann", "bob"]);
    bob.close();
    ann.send("standIn", { seat: 1 });
    rig.wait(600);
    rig.join("bob");
    expect(ann.state).toMatchObject({ view: { hole: 1 }, clocks: [{ seat: 0, left: 20_000 }] });
  });
});

describe("standing in", () => {
  test("a bot plays for someone away, until they return", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const [ann, bob] = tabs;
    ann.send("move", ONE);
    expect(ann.send("standIn", { seat: 1 })).toBe("table/still-here");
    bob.close();
    expect(rig.join("wes").send("standIn", { seat: 1 })).toBe("table/not-seated");
    ann.send("standIn", { seat: 1 });
    expect(ann.state.view.scores).toEqual([1, 2]);
    rig.join("bob");
    ann.send("move", ONE);
    expect(ann.state.waitingOn).toEqual([1]);
    expect(ann.table.seats[1]).toMatchObject({ present: true, standIn: false });
  });

  test("someone connected but idle for a minute cannot hold the table up", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    rig.wait(60);
    expect(tabs[1].send("standIn", { seat: 0 })).toBe("ok");
    tabs[0].send("back");
    tabs[1].send("move", ONE);
    expect(tabs[0].state).toMatchObject({ moves: 2, waitingOn: [0] });
  });
});

describe("conceding", () => {
  test("of two, the one who concedes loses, even when ahead", () => {
    const { tabs } = playing(["ann", "bob"]);
    tabs[0].send("move", ONE);
    tabs[0].send("concede");
    expect(tabs[1].state.result).toEqual({
      ending: "conceded",
      conceded: [0],
      winners: [1],
      scores: [1, 0],
    });
  });

  test("of three, a bot finishes for the seat, which cannot win", () => {
    const { tabs } = playing(["ann", "bob", "cat"]);
    tabs[0].send("concede");
    for (let round = 0; round < 3; round++) {
      tabs[1].send("move", ONE);
      expect(tabs[0].send("move", ONE)).toBe("table/conceded");
      tabs[2].send("move", { move: { add: round ? 1 : 2 } });
    }
    expect(tabs[1].state.result).toMatchObject({ scores: [6, 3, 4], winners: [2], conceded: [0] });
  });

  test("a partnership concedes only when both partners do", () => {
    const { tabs } = playing(["ann", "bob", "cat", "dan"], { game: "pairs" });
    tabs[0].send("concede");
    expect(tabs[0].send("move", ONE)).toBe("ok");
    tabs[2].send("leave");
    expect(tabs[1].state.result).toMatchObject({ winners: [1, 3], conceded: [0, 2] });
  });

  test("a shared run ends when every person agrees, and nobody wins", () => {
    const { tabs } = playing(["ann", "bob"], { game: "together", bots: ["easy"] });
    tabs[0].send("concede");
    expect(tabs[0].state.phase).toBe("playing");
    tabs[1].send("concede");
    expect(tabs[0].state.result).toMatchObject({ ending: "conceded", winners: [] });
  });

  test("the last person's concession ends a game against bots", () => {
    const { tabs } = playing(["ann"], { bots: ["easy", "easy"] });
    tabs[0].send("concede");
    expect(tabs[0].state.result).toMatchObject({ ending: "conceded", winners: [1, 2] });
  });
});

describe("playing again", () => {
  test("two requests for a rematch make one, under a hash published before either", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const first = tabs[0].table.commitment;
    playOut(rig, tabs);
    const second = tabs[0].table.commitment;
    expect(second).not.toBe(first);
    tabs[0].send("rematch");
    expect(tabs[1].table.seats[0].wantsRematch).toBe(true);
    tabs[1].send("rematch");
    expect(tabs[0].send("rematch")).toBe("table/not-finished");
    expect(tabs[0].table).toMatchObject({ gameNumber: 2, commitment: second });
  });

  test("the host takes the same people to another game", () => {
    const { rig, tabs } = playing(["ann", "bob"], { bots: ["hard", "easy"] });
    expect(tabs[0].send("chooseGame", { game: "golf" })).toBe("table/not-finished");
    playOut(rig, tabs);
    tabs[0].send("chooseGame", { game: "Golf" });
    expect(tabs[1].state).toMatchObject({ phase: "waiting", view: null, seat: 1 });
    expect(tabs[1].table).toMatchObject({ game: "golf", options: { decks: 2 } });
    expect(tabs[1].table.seats.map((seat) => seat?.name ?? seat?.bot)).toEqual([
      ...["ann", "bob", "hard", "easy"],
      ...[undefined, undefined],
    ]);
  });

  test("a game too small for the people here benches the rest", () => {
    const [ann] = makeRig("golf").seat("ann", "bob", "cat", "dan", "eve");
    expect(ann.send("chooseGame", { game: "race" })).toBe("ok");
    expect(ann.table.bench.map(({ name }) => name)).toEqual(["eve"]);
  });
});
