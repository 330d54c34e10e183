import { describe, expect, test } from "vitest";
import { makeRig, playing } from "./rig.ts";

const TOKEN = "t".repeat(22);

describe("sitting down", () => {
  test("hello alone claims nothing", () => {
    const { state, table } = makeRig().join("bob");
    expect(state).toMatchObject({ seat: null, phase: "waiting", view: null });
    expect(table).toMatchObject({ watchers: 1, seats: [null, null, null, null] });
  });

  test("of two who want the last seat, one sits and the other is told and watches", () => {
    const rig = makeRig();
    rig.seat("ann", "bob", "cat");
    const [dan, eve] = [rig.join("dan"), rig.join("eve")];
    expect([dan.send("sit"), eve.send("sit")]).toEqual(["ok", "table/full"]);
    expect([dan.state.seat, eve.state.seat]).toEqual([3, null]);
  });

  test.each([
    ["South", 2],
    [" sOUTH ", 2],
    ["w", 3],
    ["2", 1],
    [2, 2],
  ])("the seat %j is seat %i", (seat, expected) => {
    const tab = makeRig("pairs").join("bob");
    tab.send("sit", { seat });
    expect(tab.state.seat).toBe(expected);
  });

  test.each(["0", "5", "Up", "", 4])("there is no seat %j", (seat) => {
    expect(makeRig("pairs").join("bob").send("sit", { seat })).toBe("table/no-such-seat");
  });

  test("a table filled by name starts by itself, and any other waits for the host", () => {
    const phases = [
      ["North", "East", "South", "West"],
      ["North", "East", "South", 3],
    ].map((seats) => {
      const rig = makeRig("pairs");
      const tabs = seats.map((_, index) => rig.join(`p${index}`));
      for (const [index, tab] of tabs.entries()) tab.send("sit", { seat: seats[index] });
      return tabs[0].state.phase;
    });
    expect(phases).toEqual(["playing", "waiting"]);
  });

  test("free seats are closed up at the start", () => {
    const rig = makeRig();
    const [ann, bob] = [rig.join("ann"), rig.join("bob")];
    ann.send("sit", { seat: 3 });
    expect(ann.send("start")).toBe("table/too-few");
    bob.send("sit", { seat: 1 });
    ann.send("start");
    expect([bob.state.seat, ann.state.seat]).toEqual([0, 1]);
  });

  test("Golf moves to two decks for a fourth player, and the host may change it back", () => {
    const rig = makeRig("golf");
    const [ann] = rig.seat("ann", "bob", "cat", "dan");
    expect(ann.table.options.decks).toBe(2);
    ann.send("configure", { options: { decks: 1 } });
    rig.seat("eve");
    expect(ann.table.options.decks).toBe(1);
  });

  test("a stranger with a player's name gets neither seat nor cards", () => {
    const { rig } = playing(["ann", "bob"]);
    const stranger = rig.join("mallory", { name: "ann" });
    expect(stranger.send("sit", { seat: 0 })).toBe("table/started");
    expect(stranger.state).toMatchObject({ seat: null, view: { seat: null } });
  });
});

describe("presence", () => {
  test("a refresh that beats the old socket's close keeps the seat, present", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const fresh = rig.join("bob");
    tabs[1].close();
    expect(fresh.state.seat).toBe(1);
    const seen = tabs[0].frames.filter(({ type, seats }) => type === "table" && seats[1]);
    expect(seen.every(({ seats }) => seats[1].present)).toBe(true);
    fresh.close();
    expect(tabs[0].table.seats[1].present).toBe(false);
  });

  test("watchers are counted by person, not by tab", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    const [one] = [rig.join("wes"), rig.join("wes"), rig.join("wyn")];
    one.close();
    expect(tabs[0].table.watchers).toBe(2);
  });
});

describe("the host", () => {
  test.each([
    ["start", {}],
    ["addBot", { bot: "easy" }],
    ["configure", { locked: true }],
    ["chooseGame", { game: "golf" }],
    ["moveSeat", { from: 0, to: 1 }],
    ["remove", { seat: 0 }],
    ["passHost", { seat: 1 }],
    ["answerClaim", { seat: 0, grant: true }],
  ])("alone may %s", (type, fields) => {
    const [, bob] = makeRig().seat("ann", "bob");
    expect(bob.send(type, fields)).toBe("table/host-only");
  });

  test("moves, removes and locks", () => {
    const rig = makeRig();
    const [ann, bob] = rig.seat("ann", "bob");
    ann.send("moveSeat", { from: 1, to: 0 });
    expect([ann.state.seat, bob.state.seat]).toEqual([1, 0]);
    ann.send("remove", { seat: 0 });
    ann.send("configure", { locked: true });
    expect(bob.state.seat).toBe(null);
    expect(bob.send("sit")).toBe("table/locked");
  });

  test.each(["constructor", "__proto__", "expert"])("cannot add the bot %j", (bot) => {
    expect(makeRig().join("ann").send("addBot", { bot })).toBe("table/unknown-bot");
  });

  test("cannot reach an opponent's seat in mid-game by any route", () => {
    const { tabs } = playing(["ann", "bob", "cat"], { game: "together" });
    const [ann, bob] = tabs;
    expect(ann.send("sit", { seat: 1 })).toBe("table/one-seat");
    expect(ann.send("moveSeat", { from: 0, to: 1 })).toBe("table/started");
    bob.send("offerSeat", { token: TOKEN });
    expect(ann.send("redeemSeat", { token: TOKEN })).toBe("table/one-seat");
    ann.send("leave");
    expect(ann.send("claim", { seat: 1 })).toBe("table/one-seat");
    expect(ann.send("redeemSeat", { token: TOKEN })).toBe("table/one-seat");
  });

  test("who leaves is followed by another player", () => {
    const [ann, bob] = makeRig().seat("ann", "bob");
    ann.send("leave");
    expect([ann.table.you.host, bob.table.you.host]).toEqual([false, true]);
  });

  test("who is away lends the role, and has it back on returning", () => {
    const rig = makeRig();
    const [ann, bob] = rig.seat("ann", "bob");
    ann.close();
    rig.wait(29);
    expect(bob.table.you.host).toBe(false);
    rig.wait(1);
    expect(bob.table.you.host).toBe(true);
    expect(rig.join("ann").table.you.host).toBe(true);
    expect(bob.table.you.host).toBe(false);
  });

  test("who passes the role on does not get it back", () => {
    const rig = makeRig();
    const [ann] = rig.seat("ann", "bob");
    ann.send("passHost", { seat: 1 });
    expect(rig.join("ann").table.you.host).toBe(false);
  });
});

describe("taking over a seat", () => {
  test("a latecomer gets a bot's seat only with the host's consent, in sight of all", () => {
    const { rig, tabs } = playing(["ann"], { bots: ["easy"] });
    const [lee, max] = [rig.join("lee"), rig.join("max")];
    lee.send("claim", { seat: 1 });
    expect(max.send("claim", { seat: 1 })).toBe("table/claim-pending");
    expect(tabs[0].table.seats[1].claimant).toBe("lee");
    tabs[0].send("answerClaim", { seat: 1, grant: false });
    expect(lee.state.seat).toBe(null);
    lee.send("claim", { seat: 1 });
    tabs[0].send("answerClaim", { seat: 1, grant: true });
    expect(lee.state).toMatchObject({ seat: 1, view: { seat: 1 } });
    expect(max.last("chat").lines).toMatchObject([{ notice: "took-seat", name: "lee", seat: 1 }]);
  });

  test("a removed player stops seeing the seat at once, and a bot plays on", () => {
    const { tabs } = playing(["ann", "bob"]);
    tabs[0].send("remove", { seat: 1 });
    expect(tabs[1].state).toMatchObject({ seat: null, view: { seat: null } });
    tabs[0].send("move", { move: { add: 1 } });
    expect(tabs[0].state.view.scores).toEqual([1, 2]);
  });

  test("a seat link moves the seat and the host's role, once", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    tabs[0].send("offerSeat", { token: TOKEN });
    const phone = rig.join("phone");
    expect(phone.send("redeemSeat", { token: "x".repeat(22) })).toBe("table/bad-token");
    phone.send("redeemSeat", { token: TOKEN });
    expect([tabs[0].state.seat, phone.state.seat, phone.table.you.host]).toEqual([null, 0, true]);
    expect(rig.join("thief").send("redeemSeat", { token: TOKEN })).toBe("table/bad-token");
  });

  test("a seat link expires after an hour", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    tabs[0].send("offerSeat", { token: TOKEN });
    rig.wait(3600);
    expect(rig.join("phone").send("redeemSeat", { token: TOKEN })).toBe("table/bad-token");
  });
});

describe("a quick match", () => {
  test("starts when the usual number have sat down", () => {
    const [ann] = makeRig("race", { quick: true }).seat("ann", "bob", "cat");
    expect(ann.state.phase).toBe("playing");
  });

  test("any player may fill it with bots, which leaves out whoever is away", () => {
    const [ann, bob] = makeRig("race", { quick: true }).seat("ann", "bob");
    ann.close();
    bob.send("start", { fill: true });
    expect(bob.table.seats.map(({ bot }) => bot)).toEqual(["normal", null, "normal"]);
  });
});

describe("chat", () => {
  test("reaches everyone, and whoever comes later", () => {
    const rig = makeRig();
    const [ann, bob] = rig.seat("ann", "bob");
    ann.send("chat", { text: " 你好 <b>\u001b[31m\u202eall " });
    const speaker = ann.table.you.member;
    const line = { id: 1, seat: 0, name: "ann", speaker, text: "你好 <b> [31m all" };
    expect(bob.last("chat").lines).toEqual([line]);
    expect(rig.join("wes").last("chat").lines).toEqual([line]);
  });

  test("at a listed table is preset phrases until the host opens it", () => {
    const [ann, bob] = makeRig("race", { listed: true }).seat("ann", "bob");
    expect(bob.send("chat", { text: "hi" })).toBe("table/phrases-only");
    expect(bob.send("say", { phrase: "luck" })).toBe("ok");
    ann.send("configure", { openChat: true });
    expect(bob.send("chat", { text: "hi" })).toBe("ok");
  });
});
