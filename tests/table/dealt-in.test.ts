/** Who gets a seat, under which name, and who is dealt in. */
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "#shared/protocol/limits.ts";
import { migrate } from "#shared/table/migrations.ts";
import { phaseOf, seatedPeople, withRoom } from "#shared/table/table.ts";
import { makeRig, playing, playOut } from "./rig.ts";

const token = "t".repeat(22);
const cast = ({ table }) => table.seats.filter(Boolean).map(({ name, bot }) => bot ?? name);

function moveSeat(from, to) {
  from.send("offerSeat", { token });
  return to.send("redeemSeat", { token });
}

function finished(people, plan) {
  const { rig, tabs } = playing(people, plan);
  playOut(rig, tabs);
  return { rig, tabs };
}

describe("a seat that has moved", () => {
  test("keeps its name through a reload, until it is renamed", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    moveSeat(tabs[0], rig.join("laptop"));
    const reloaded = rig.join("laptop");
    expect(cast(reloaded)).toEqual(["ann", "bob"]);
    expect(tabs[0].table.you.unseated).toBe("moved");
    reloaded.send("rename", { name: "Annie" });
    moveSeat(reloaded, tabs[0]);
    expect(cast(rig.join("ann"))).toEqual(["Annie", "bob"]);
    expect(tabs[0].table.you.unseated).toBeUndefined();
  });

  test("is not credited with the games of the device that it came from", () => {
    const rig = makeRig();
    const [phone] = rig.seat("ann");
    const laptop = rig.join("laptop");
    moveSeat(phone, laptop);
    phone.send("sit");
    phone.send("rename", { name: "kid" });
    laptop.send("start");
    for (let game = 0; game < 3; game++) {
      phone.send("concede");
      for (const tab of [phone, laptop]) tab.send("rematch");
    }
    const rows = Object.values(rig.store.standings().race);
    expect(Object.fromEntries(rows.map(({ name, won }) => [name, won]))).toEqual({
      ann: 3,
      kid: 0,
    });
  });

  test("in a table of format 1 is told apart from the device that it came from", () => {
    const { table } = playing(["ann", "bob"]).rig.runner;
    const [ann, bob] = table.room.seats;
    const old = withRoom(table, { seats: [ann, { ...bob, member: ann.member }] });
    const [first, moved] = migrate("table", old, 1).room.seats;
    expect(moved).toMatchObject({ member: ann.member, moved: true });
    expect(first.member).not.toBe(ann.member);
  });

  test("cannot go from key to key without end, but can go back to one that had it", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    let holder = tabs[0];
    for (let count = 2; count < LIMITS.seatHolders; count++) {
      const next = rig.join(`device${count}`);
      expect(moveSeat(holder, next)).toBe("ok");
      holder = next;
    }
    expect(moveSeat(holder, rig.join("last"))).toBe("table/too-many-holders");
    expect(moveSeat(holder, tabs[0])).toBe("ok");
  });
});

describe("a rematch", () => {
  test("waits for someone who is reloading", () => {
    const { rig, tabs } = finished(["ann", "bob"]);
    tabs[1].close();
    tabs[0].send("rematch");
    rig.wait(600);
    const bob = rig.join("bob");
    expect(bob.state.phase).toBe("finished");
    bob.send("rematch");
    expect(bob.state).toMatchObject({ phase: "playing", seat: 1 });
  });

  test("can be started without someone who is away, and not over someone who is here", () => {
    const { rig, tabs } = finished(["ann", "bob", "cat", "dan"], { game: "pairs" });
    const [ann, bob, cat, dan] = tabs;
    bob.close();
    cat.send("rematch");
    expect(ann.send("start")).toBe("table/not-agreed");
    dan.send("rematch");
    ann.send("start");
    expect(cast(ann)).toEqual(["ann", "normal", "cat", "dan"]);
    expect(rig.join("bob").table.you).toMatchObject({ seat: null, unseated: "away" });
  });

  test.each([
    [false, ["ann", "cat"]],
    [true, ["ann", "bob", "cat"]],
  ])("by way of the waiting room: with the absent one back (%s), it seats %j", (back, expected) => {
    const { rig, tabs } = finished(["ann", "bob", "cat"]);
    tabs[1].close();
    tabs[0].send("chooseGame", { game: "race" });
    if (back) rig.join("bob").close();
    tabs[0].send("start");
    expect(cast(tabs[0])).toEqual(expected);
  });
});

describe("a newcomer at a finished table", () => {
  test.each([
    [[], ["ann", "bob", "lee"]],
    [
      ["easy", "hard"],
      ["ann", "bob", "easy", "lee"],
    ],
  ])(
    "beside the bots %j is dealt into the next game, and has no part in the last",
    (bots, next) => {
      const { rig, tabs } = finished(["ann", "bob"], { bots });
      const [lee] = rig.seat("lee");
      expect(lee.table).toMatchObject({
        bench: [{ name: "lee", next: true }],
        you: { seat: null },
      });
      for (const tab of tabs) tab.send("rematch");
      expect(cast(lee)).toEqual(next);
      expect(lee.state).toMatchObject({ phase: "playing", seat: next.indexOf("lee") });
    },
  );

  test("comes along to another game, under the name that they have by then", () => {
    const { rig, tabs } = finished(["ann", "bob"]);
    const [lee] = rig.seat("lee");
    lee.send("rename", { name: "Leo" });
    tabs[0].send("chooseGame", { game: "golf" });
    expect(cast(lee)).toEqual(["ann", "bob", "Leo"]);
    expect(lee.state).toMatchObject({ phase: "waiting", seat: 2 });
  });

  test("is not dealt in after going away or stepping out", () => {
    const { rig, tabs } = finished(["ann", "bob"]);
    const [lee, max] = rig.seat("lee", "max");
    lee.close();
    max.send("leave");
    for (const tab of tabs) tab.send("rematch");
    expect(cast(max)).toEqual(["ann", "bob"]);
  });
});

describe("a quick match", () => {
  test("keeps a place for five seconds offline, and starts when its holder is back", () => {
    const rig = makeRig("race", { quick: true });
    rig.seat("ann")[0].close();
    const [bob] = rig.seat("bob", "cat");
    rig.wait(5);
    expect(bob.state.phase).toBe("waiting");
    expect(rig.join("ann").state).toMatchObject({ phase: "playing", seat: 0 });
  });

  test("gives up a place after twenty seconds", () => {
    const rig = makeRig("race", { quick: true });
    const [ann, bob] = rig.seat("ann", "bob");
    bob.close();
    rig.wait(19);
    expect(cast(ann)).toEqual(["ann", "bob"]);
    rig.wait(1);
    expect(cast(ann)).toEqual(["ann"]);
    expect(rig.join("bob").table.you.unseated).toBe("away");
  });

  test("of Golf can be started as two, by either", () => {
    const [, bob] = makeRig("golf", { quick: true }).seat("ann", "bob");
    bob.send("start");
    expect([bob.state.phase, cast(bob)]).toEqual(["playing", ["ann", "bob"]]);
  });
});

test("Broken Ark starts when the three seat links that its host sent are opened", () => {
  const rig = makeRig("broken-ark");
  const [ann] = rig.seat("ann");
  for (const seat of ["East", "South", "West"]) rig.join(seat).send("sit", { seat });
  expect(ann.state.phase).toBe("playing");
});

describe("a claim", () => {
  test("is answered by any player while the host is away, and the lost device keeps no role", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    tabs[0].close();
    const fresh = rig.join("fresh");
    fresh.send("claim", { seat: 0 });
    expect(fresh.table.hostAway).toBe(true);
    expect(fresh.send("answerClaim", { seat: 0, grant: true })).toBe("table/host-only");
    tabs[1].send("answerClaim", { seat: 0, grant: true });
    expect(fresh.state.seat).toBe(0);
    expect(rig.join("ann").table.you).toMatchObject({ host: false, unseated: "replaced" });
  });

  test("that is refused is told to the claimant alone", () => {
    const { rig, tabs } = playing(["ann"], { bots: ["easy"] });
    const lee = rig.join("lee");
    lee.send("claim", { seat: 1 });
    tabs[0].send("answerClaim", { seat: 1, grant: false });
    expect([lee.table.you.unseated, tabs[0].table.you.unseated]).toEqual(["refused", undefined]);
  });
});

test("someone who was removed is not seated by any link, but may choose a seat", () => {
  const rig = makeRig();
  const [ann] = rig.seat("ann", "bob");
  ann.send("remove", { seat: 1 });
  const bob = rig.join("bob");
  expect(bob.table.you.unseated).toBe("removed");
  expect([bob.send("sit"), bob.send("sit", { seat: "2" })]).toEqual([
    "table/removed",
    "table/removed",
  ]);
  expect(bob.send("sit", { seat: 1 })).toBe("ok");
});

test("whatever happens, no two seats share a member, and a next game has only those who accepted it", () => {
  const seat = fc.nat(3);
  const order = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const action = fc.oneof(
    ...["sit", "sit", "start", "concede", "concede", "rematch", "rematch", "leave", "drop"].map(
      (type) => order(type),
    ),
    ...["offerSeat", "redeemSeat"].map((type) => order(type, { token: fc.constant(token) })),
    ...["claim", "remove"].map((type) => order(type, { seat })),
    order("answerClaim", { seat, grant: fc.constant(true) }),
  );
  const who = fc.constantFrom("ann", "ann", "bob", "cat", "dan");
  let rematches = 0;

  const holds = (steps) => {
    const rig = makeRig();
    const tabs = new Map();
    // By name, which a seat keeps when it moves.
    let willing = new Set();
    for (const [person, { type, ...fields }] of steps) {
      if (!tabs.has(person)) tabs.set(person, rig.join(person));
      const tab = tabs.get(person);
      const before = rig.runner.table;
      const name = tab.table.seats[tab.state.seat]?.name ?? person;
      const offers =
        type === "rematch" || type === "start" || (type === "sit" && tab.state.seat === null);
      if (type === "drop") tabs.delete(person) && tab.close();
      else if (tab.send(type, fields) === "ok" && offers) willing.add(name);

      const { room } = rig.runner.table;
      const members = seatedPeople(room).map(({ member }) => member);
      expect(new Set(members).size).toBe(members.length);
      if (room.gameNumber === before.room.gameNumber) continue;
      if (phaseOf(before) === "finished") {
        rematches++;
        expect(seatedPeople(room).filter((guest) => !willing.has(guest.name))).toEqual([]);
      }
      willing = new Set();
    }
  };
  const script = fc.array(fc.tuple(who, action), { minLength: 100, maxLength: 150 });
  fc.assert(fc.property(script, holds), { seed: 2027, numRuns: 100 });
  expect(rematches).toBeGreaterThan(50);
});
