/** A table with more members than seats, over an evening. */
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { range } from "#shared/lists.ts";
import { makeHistory, pastGame } from "#shared/records/history.ts";
import { memberNames } from "#shared/table/credit.ts";
import { migrate } from "#shared/table/migrations.ts";
import { withRoom } from "#shared/table/table.ts";
import { makeRig, playing } from "./rig.ts";

const cast = ({ table }) => table.seats.filter(Boolean).map(({ name, bot }) => bot ?? name);
const bench = ({ table }) => table.bench.map(({ name }) => name);
const next = ({ table }) => table.bench.filter((each) => each.next).map(({ name }) => name);
const idOf = (tab) => tab.table.you.member;

function gather(rig, people) {
  const tabs = people.map((who) => rig.join(who));
  for (const tab of tabs) expect(tab.send("join")).toBe("ok");
  return tabs;
}

/** The toy games are won by whoever adds most. */
function finish(tabs, ...winners) {
  while (tabs[0].state.phase === "playing") {
    const due = tabs.find(({ state }) => state.waitingOn.includes(state.seat));
    due.send("move", { move: { add: winners.includes(due) ? 2 : 1 } });
  }
}

function playAgain(tabs) {
  const { gameNumber } = tabs[0].table;
  for (const tab of tabs) if (tab.table.gameNumber === gameNumber) tab.send("rematch");
  expect(tabs[0].state.phase).toBe("playing");
}

function historyOf({ store, runner }) {
  const past = store.archive.games.map(({ number, record }) => pastGame(number, record));
  return makeHistory(store.standings(), past, store.seasons(), memberNames(runner.table.room));
}

const SIX = ["ann", "bob", "cat", "dan", "eve", "fay"];
const crowd = (count) => range(count).map((at) => (at === 0 ? "ann" : `p${at}`));

describe("members", () => {
  test("sixteen have names and avatars of their own, and a seventeenth is a watcher", () => {
    const rig = makeRig();
    const [ann] = gather(rig, crowd(16));
    expect(rig.join("late").send("join")).toBe("table/no-room");
    const everyone = [...ann.table.seats, ...ann.table.bench];
    expect(new Set(everyone.map(({ avatar }) => avatar)).size).toBe(16);
    expect([ann.table.bench.length, ann.table.watchers]).toEqual([12, 1]);
  });

  test("an avatar that is taken is not given twice", () => {
    const [ann, bob] = gather(makeRig(), ["ann", "bob"]);
    for (const tab of [ann, bob]) tab.send("rename", { name: "A", avatar: "moon" });
    expect(ann.table.seats.slice(0, 2).map(({ avatar }) => avatar)).toEqual(["moon", "dog"]);
  });

  test.each(Object.keys(games))("%s can be chosen by sixteen, and loses none of them", (game) => {
    const [ann] = gather(makeRig("golf"), crowd(16));
    expect(ann.send("chooseGame", { game })).toBe("ok");
    expect(cast(ann)).toHaveLength(ann.table.seating.max);
    expect([...cast(ann), ...bench(ann)].sort()).toEqual(crowd(16).sort());
    expect(ann.send("start")).toBe("ok");
  });

  test("a lock keeps out newcomers, and not the bench", () => {
    const rig = makeRig();
    const [ann, bob, , , eve] = gather(rig, SIX);
    ann.send("configure", { locked: true });
    bob.send("leave");
    expect([rig.join("gus").send("join"), eve.send("sit")]).toEqual(["table/locked", "ok"]);
  });

  test("a table of format 1 has its seated people as members", () => {
    const { table } = playing(["ann", "bob"]).rig.runner;
    const seats = table.room.seats.map(({ avatar, lastGame, streak, ...old }) => old);
    const old = withRoom(table, { seats, bench: undefined, season: undefined });
    expect(migrate("table", old, 1)).toEqual(table);
  });
});

describe("rotation", () => {
  test.each([5, 6, 7, 9, 16])("in turns, each of %i plays four of as many games", (count) => {
    const rig = makeRig();
    const tabs = gather(rig, crowd(count));
    tabs[0].send("start");
    for (let game = 1; game <= count; game++) {
      const promised = next(tabs[0]);
      finish(tabs, tabs[0]);
      if (game === count) break;
      playAgain(tabs);
      expect(cast(tabs[0])).toEqual(expect.arrayContaining(promised));
      expect(promised).toHaveLength(Math.min(4, count - 4));
    }
    expect(rig.store.standings().race.map(({ played }) => played)).toEqual(Array(count).fill(4));
  });

  test.each([
    ["winner", ["eve", "fay", "gus", "dan"]],
    ["turns", ["eve", "fay", "gus", "hal"]],
    ["host", ["ann", "bob", "cat", "dan"]],
  ])("with %s, after dan wins, the next game seats %j", (rotation, expected) => {
    const tabs = gather(makeRig(), [...SIX, "gus", "hal"]);
    tabs[0].send("configure", { rotation });
    tabs[0].send("start");
    finish(tabs, tabs[3]);
    playAgain(tabs);
    expect(cast(tabs[0])).toEqual(expected);
  });

  test("looking through the games rotates nobody twice", () => {
    const tabs = gather(makeRig(), SIX);
    tabs[0].send("start");
    finish(tabs);
    for (const game of ["poker-pool", "golf", "race", "poker-pool"])
      tabs[0].send("chooseGame", { game });
    expect(cast(tabs[0]).sort()).toEqual(["eve", "fay"]);
  });

  test("whoever is away or sitting out is passed over, and stays a member", () => {
    const tabs = gather(makeRig(), SIX);
    tabs[0].send("start");
    tabs[4].close();
    tabs[5].send("sitOut");
    finish(tabs);
    playAgain(tabs.slice(0, 4));
    expect([cast(tabs[0]), bench(tabs[0])]).toEqual([SIX.slice(0, 4), ["eve", "fay"]]);
  });

  test("a rematch waits for whoever is next, until the host starts without them", () => {
    const tabs = gather(makeRig(), SIX.slice(0, 5));
    tabs[0].send("start");
    finish(tabs);
    for (const tab of tabs.slice(0, 4)) tab.send("rematch");
    expect(tabs[0].state.phase).toBe("finished");
    tabs[0].send("start");
    expect([tabs[0].state.phase, bench(tabs[0])]).toEqual(["playing", ["eve"]]);
  });

  test("newcomers alone do not sweep a result away", () => {
    const rig = makeRig();
    const tabs = gather(rig, ["ann", "bob"]);
    tabs[0].send("start");
    finish(tabs);
    gather(rig, ["w", "x", "y", "z"]);
    expect(tabs[0].state.phase).toBe("finished");
  });
});

describe("teams", () => {
  test("the host swaps a player with the bench", () => {
    const [ann, bob, , , eve] = gather(makeRig("pairs"), SIX);
    ann.send("place", { member: idOf(eve), seat: 1 });
    expect([eve.state.seat, bob.state.seat, bench(ann)]).toEqual([1, null, ["fay", "bob"]]);
  });

  test("a shuffle always makes new partners", () => {
    const [ann] = gather(makeRig("pairs"), SIX);
    const partner = () => cast(ann)[(ann.state.seat + 2) % 4];
    for (const _ of range(30)) {
      const before = partner();
      ann.send("shuffleSeats");
      expect(partner()).not.toBe(before);
    }
  });
});

describe("leaving early", () => {
  function underWay(game = "pairs") {
    const rig = makeRig(game);
    const tabs = gather(rig, SIX);
    tabs[0].send("start");
    return { rig, tabs };
  }

  test("a seat that is handed on counts for whoever finishes, and is no loss", () => {
    const { rig, tabs } = underWay();
    expect(tabs[1].send("handOver", { member: idOf(tabs[4]) })).toBe("ok");
    expect(tabs[3].send("handOver")).toBe("ok");
    expect([tabs[4].state.view.seat, tabs[1].state.view.seat]).toEqual([1, null]);
    finish(tabs, tabs[4]);
    const rows = rig.store.standings().pairs.map(({ name, won }) => [name, won]);
    expect(Object.fromEntries(rows)).toEqual({ ann: 0, cat: 0, eve: 1 });
  });

  test("a partner's offer to concede lapses", () => {
    const { tabs } = underWay();
    tabs[1].send("concede");
    tabs[3].send("handOver");
    expect([tabs[1].state.phase, tabs[1].table.seats[1].conceding]).toEqual(["playing", false]);
  });

  test("no seat goes to someone away, seated, or who has seen another hand", () => {
    const { tabs } = underWay();
    const [ann, bob, cat, , , fay] = tabs;
    fay.close();
    bob.send("handOver");
    bob.send("join");
    expect([fay, cat, bob].map((to) => ann.send("handOver", { member: idOf(to) }))).toEqual([
      "table/unavailable",
      "table/no-such-member",
      "table/seen-a-hand",
    ]);
  });
});

describe("a break", () => {
  test("stops the clocks once all agree, and gives the whole time back at its end", () => {
    const { rig, tabs } = playing(["ann", "bob"], { clock: "brisk" });
    const [ann, bob] = tabs;
    ann.send("takeBreak", { agree: true });
    expect(bob.state.clocks).toHaveLength(1);
    bob.send("takeBreak", { agree: true });
    rig.wait(3600);
    expect([bob.state.moves, bob.state.clocks]).toEqual([0, undefined]);
    expect(bob.send("standIn", { seat: 0 })).toBe("table/on-break");
    bob.send("takeBreak", { agree: false });
    expect(ann.state.clocks).toEqual([{ seat: 0, left: 20_000, total: 20_000 }]);
  });

  test("is refused by one player, and does not wait for one who has gone", () => {
    const [ann, bob] = playing(["ann", "bob"]).tabs;
    ann.send("takeBreak", { agree: true });
    bob.send("takeBreak", { agree: false });
    expect(ann.table.break).toBeUndefined();
    ann.send("takeBreak", { agree: true });
    bob.close();
    expect(ann.table.break.begun).toBe(true);
  });
});

describe("history", () => {
  test("tonight counts wins across games since the last long gap, under today's names", () => {
    const rig = makeRig();
    const tabs = gather(rig, ["ann", "bob"]);
    const play = (game, winner) => {
      tabs[0].send("chooseGame", { game });
      tabs[0].send("start");
      finish(tabs, winner);
    };
    play("race", tabs[0]);
    rig.wait(7 * 3600);
    play("race", tabs[1]);
    rig.wait(5 * 3600);
    play("dice", tabs[1]);
    tabs[1].send("rename", { name: "Robert" });
    const { tonight, standings } = historyOf(rig);
    expect(tonight).toMatchObject({ firstGame: 2, winners: ["Robert"] });
    expect(tonight.players).toEqual([
      { name: "Robert", played: 2, won: 2 },
      { name: "ann", played: 2, won: 0 },
    ]);
    expect(standings.race.map(({ name }) => name)).toContain("Robert");
  });

  test("a season closes once, between games, and the next starts from nothing", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const [ann, bob] = tabs;
    expect(ann.send("closeSeason")).toBe("table/not-finished");
    finish(tabs, bob);
    expect([bob, ann, ann].map((tab) => tab.send("closeSeason"))).toEqual([
      "table/host-only",
      "ok",
      "table/empty-season",
    ]);
    playAgain(tabs);
    finish(tabs, ann);
    const { seasons, standings } = historyOf(rig);
    expect(seasons).toMatchObject([{ number: 1, lastGame: 1, winners: ["bob"] }]);
    expect(standings.race).toMatchObject([
      { name: "ann", played: 1, won: 1, rating: 1516 },
      { name: "bob", played: 1, won: 0, rating: 1484 },
    ]);
  });
});

describe("a stranger at a listed table", () => {
  function listedGroup(people) {
    const rig = makeRig();
    const tabs = gather(rig, people);
    tabs[0].send("configure", { listed: true, name: "Fridays" });
    return { rig, tabs };
  }

  test("takes nobody's turn and holds up no rematch, until admitted", () => {
    const { rig, tabs } = listedGroup(SIX.slice(0, 4));
    const [zed] = gather(rig, ["zed"]);
    tabs[0].send("start");
    finish(tabs);
    playAgain(tabs);
    finish(tabs);
    playAgain([zed, ...tabs]);
    expect(zed.state.seat).toBeNull();
    tabs[0].send("admit", { member: idOf(zed) });
    expect(next(zed)).toEqual(["zed"]);
  });

  test("cannot fill the table, and makes way for a friend", () => {
    const { rig, tabs } = listedGroup(crowd(8));
    const strangers = range(20).map((at) => rig.join(`stranger${at}`));
    expect(strangers.filter((tab) => tab.send("join") === "ok")).toHaveLength(8);
    tabs[0].send("configure", { listed: false });
    gather(
      rig,
      range(8).map((at) => `friend${at}`),
    );
    expect(bench(tabs[0]).filter((name) => name.startsWith("stranger"))).toEqual([]);
  });

  test("is host only when none of the group is here, and can then change nothing of theirs", () => {
    const { rig, tabs } = listedGroup(["ann", "bob"]);
    tabs[1].send("sitOut");
    const [zed] = gather(rig, ["zed"]);
    tabs[0].close();
    rig.wait(30);
    expect(tabs[1].table.you.host).toBe(true);
    tabs[1].close();
    rig.wait(30);
    const before = rig.runner.table;
    const [ann, bob] = tabs.map(idOf);
    for (const order of [
      ["configure", { name: "Mine" }],
      ["configure", { locked: true }],
      ["configure", { rotation: "host" }],
      ["remove", { seat: 0 }],
      ["dismiss", { member: bob }],
      ["place", { member: ann, seat: null }],
      ["moveSeat", { from: 0, to: 1 }],
      ["shuffleSeats"],
      ["admit", { member: idOf(zed) }],
      ["passHost", { seat: 1 }],
      ["closeSeason"],
    ])
      expect(zed.send(...order), order[0]).toBe("table/group-only");
    expect(rig.runner.table).toBe(before);
  });
});
