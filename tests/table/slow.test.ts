import { describe, expect, test } from "vitest";
import { seeded } from "#shared/random/random.ts";
import { statusOf } from "#shared/table/outbound.ts";
import { playing } from "./rig.ts";

const HOUR = 3600;
const slow = (people, plan) => playing(people, { clock: "day", ...plan });
const waitingOn = (rig) => statusOf(rig.runner.table).waitingOn;
const add = (tab) => tab.send("move", { move: { add: 1 } });

describe("a slow game", () => {
  test("gives a day for a turn, with nobody connected, and writes nothing meanwhile", () => {
    const { rig, tabs } = slow(["ann", "bob"], { bots: ["easy"] });
    add(tabs[0]);
    expect(tabs[1].state.clocks).toEqual([{ seat: 1, left: 86_400_000, total: 86_400_000 }]);
    for (const tab of tabs) tab.close();
    const { writes } = rig;
    rig.wait(23 * HOUR);
    rig.sleep();
    const bob = rig.join("bob");
    expect(bob.state.clocks[0].left).toBe(3_600_000);
    bob.close();
    expect([waitingOn(rig), rig.writes]).toEqual([[1], writes]);
    rig.wait(HOUR);
    expect([waitingOn(rig), rig.runner.table.match.moves]).toEqual([[0], 3]);
  });

  test("takes a stand-in only for someone who has missed a turn and not been back", () => {
    const { rig, tabs } = slow(["ann", "bob"]);
    const [ann, bob] = tabs;
    bob.close();
    add(ann);
    rig.wait(23 * HOUR);
    expect(ann.send("standIn", { seat: 1 })).toBe("table/day-not-up");
    rig.wait(HOUR);
    expect(ann.table.seats[1].lapsed).toBe(true);
    expect(ann.send("standIn", { seat: 1 })).toBe("ok");
    rig.join("bob").close();
    expect(ann.table.seats[1].standIn).toBe(false);
    expect(ann.send("standIn", { seat: 1 })).toBe("table/day-not-up");
  });

  test("stops once everyone has missed a turn, and gives whoever returns a whole day", () => {
    const { rig, tabs } = slow(["ann", "bob"]);
    for (const tab of tabs) tab.close();
    for (let day = 0; day < 9; day++) rig.wait(24 * HOUR);
    expect([rig.runner.table.match.moves, rig.runner.dueAt]).toEqual([2, Infinity]);
    const { state } = rig.join("ann");
    expect([state.moves, state.clocks[0].left]).toEqual([2, 86_400_000]);
  });

  test("keeps its host until the host misses a turn", () => {
    const { rig, tabs } = slow(["ann", "bob"]);
    tabs[0].close();
    rig.wait(23 * HOUR);
    expect(tabs[1].table.you.host).toBe(false);
    rig.wait(HOUR);
    rig.wait(60);
    expect(tabs[1].table.you.host).toBe(true);
  });

  test("names whom it waits for, and counts no bot's move as a player's last", () => {
    const { rig, tabs } = slow(["ann", "bob"]);
    add(tabs[0]);
    expect(statusOf(rig.runner.table).waitingFor).toEqual([tabs[1].table.you.member]);
    rig.wait(24 * HOUR);
    expect(tabs.map(({ state }) => state.lastMove.moves)).toEqual([1, 0]);
  });

  test.each([
    ["golf", []],
    ["hearts", ["easy", "easy"]],
  ])("of %s deals on at once, and leaves the sheet unread for everyone", (game, bots) => {
    const { rig, tabs } = slow(["ann", "bob"], { game, bots });
    const random = seeded(3);
    const state = () => rig.runner.table.match.state;
    while (rig.rules.rounds(state()) === 0) {
      const tab = tabs.find((each) => each.state.waitingOn.includes(each.state.seat));
      tab.send("move", { move: rig.rules.bots.easy(tab.state.view, random) });
    }
    expect(rig.rules.pause(state())).toBeNull();
    expect(tabs.map((tab) => tab.state.lastMove.rounds)).toEqual([0, 0]);
    expect(tabs[0].table.seats.some(({ lapsed }) => lapsed)).toBe(false);
  });
});

test("a nudge is for a member to send, once an hour, to someone who is due", () => {
  const { rig, tabs } = slow(["ann", "bob", "cy"]);
  const [ann, bob, cy] = tabs;
  const nudge = (from, to) => from.send("nudge", { member: to.table.you.member });
  expect(nudge(rig.join("wes"), ann)).toBe("table/not-a-member");
  expect([nudge(ann, ann), nudge(ann, bob)]).toEqual(["table/not-awaited", "table/not-awaited"]);
  expect([nudge(bob, ann), nudge(cy, ann)]).toEqual(["ok", "table/nudged"]);
  expect(cy.last("chat").lines).toMatchObject([{ name: "bob", notice: "nudged", about: "ann" }]);
  rig.wait(HOUR);
  expect(nudge(cy, ann)).toBe("ok");
});
