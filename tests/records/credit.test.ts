/** Whom a game counts for, in its record and so in the standings. */
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeHistory, pastGame } from "#shared/records/history.ts";
import { parseRecord } from "#shared/records/parse.ts";
import { playerResults } from "#shared/records/player-results.ts";
import { addResult } from "#shared/records/standings.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { memberId } from "#shared/table/credit.ts";
import { migrate } from "#shared/table/migrations.ts";
import { hashSecret } from "#shared/table/table.ts";
import { keyOf, playing } from "#tests/table/rig.ts";
import { forecast } from "#web/people/concession.ts";

const FOUR = ["ann", "bob", "cat", "dan"];
const recordAt = (rig) => rig.store.archive.games.at(-1).record;
const tallies = (rig, game) =>
  Object.fromEntries(
    makeHistory(rig.store.standings(), []).standings[game].map(({ name, played, won, best }) => [
      name,
      { played, won, best },
    ]),
  );

/** A person adds 1 unless named, and a bot adds 2. */
function finish(tabs, ...quick) {
  while (tabs[0].state.phase === "playing") {
    const tab = tabs.find(({ state }) => state.waitingOn.includes(state.seat));
    expect(tab.send("move", { move: { add: quick.includes(tab) ? 2 : 1 } })).toBe("ok");
  }
}

function takeOver(rig, host, who, seat) {
  const tab = rig.join(who);
  expect(tab.send("claim", { seat })).toBe("ok");
  expect(host.send("answerClaim", { seat, grant: true })).toBe("ok");
  return tab;
}

describe("a seat that changes hands", () => {
  test.each([
    ["a bot's", () => playing(["ann"], { bots: ["easy"] })],
    [
      "a removed player's",
      () => {
        const game = playing(["ann", "bob"]);
        game.tabs[0].send("remove", { seat: 1 });
        return game;
      },
    ],
  ])("a latecomer who wins from %s seat is the winner in record and standings", (_, begin) => {
    const { rig, tabs } = begin();
    const eve = takeOver(rig, tabs[0], "eve", 1);
    finish([tabs[0], eve], eve);
    const record = recordAt(rig);
    expect(record.seats[1]).toEqual({
      name: "eve",
      bot: null,
      member: eve.table.you.member,
      avatar: eve.table.seats[1].avatar,
    });
    expect(tallies(rig, "race")).toEqual({
      ann: { played: 1, won: 0, best: 3 },
      eve: { played: 1, won: 1, best: 6 },
    });
    expect(verifyRecord(record, rig.rules).ok).toBe(true);
  });

  test("a bot's win for a removed player is the bot's", () => {
    const { rig, tabs } = playing(["ann", "bob"]);
    tabs[0].send("remove", { seat: 1 });
    finish([tabs[0]]);
    expect(recordAt(rig).seats[1]).toEqual({ name: null, bot: "normal" });
    expect(Object.keys(tallies(rig, "race"))).toEqual(["ann"]);
  });

  test.each([false, true])("leaving is a loss though the side wins (seat retaken: %s)", (taken) => {
    const { rig, tabs } = playing(FOUR, { game: "pairs" });
    const { member } = tabs[3].table.you;
    tabs[3].send("leave");
    const eve = taken ? [takeOver(rig, tabs[0], "eve", 3)] : [];
    finish([...tabs.slice(0, 3), ...eve], tabs[1], ...eve);
    const record = recordAt(rig);
    expect(record.outcome.winners).toEqual([1, 3]);
    expect(record.seats[3].name).toBe(taken ? "eve" : null);
    expect(record.left).toEqual([{ seat: 3, name: "dan", member }]);
    expect(tallies(rig, "pairs").dan).toEqual({ played: 1, won: 0, best: null });
    const bytes = new TextEncoder().encode(JSON.stringify(record));
    expect(parseRecord(bytes).record).toEqual(record);
  });

  test("a member's id differs between tables, and is not the hash of their key", () => {
    const ids = ["one", "two"].map(
      (id) => playing(["ann", "bob"], { id }).tabs[0].table.you.member,
    );
    expect(ids[0]).not.toBe(ids[1]);
    expect(hashSecret(keyOf("ann"))).not.toContain(ids[0]);
  });
});

describe("no removal decides a game", () => {
  test.each(["concede", "leave"])("after one opponent's %s, the other is removed", (command) => {
    const { rig, tabs } = playing(FOUR, { game: "pairs" });
    tabs[1].send(command);
    tabs[0].send("remove", { seat: 3 });
    expect(tabs[0].state.phase).toBe("playing");
    finish(tabs.slice(0, 3));
    expect(recordAt(rig)).toMatchObject({ ending: "played", conceded: [] });
    expect(tallies(rig, "pairs").bob.played).toBe(1);
    expect(tallies(rig, "pairs").dan).toBeUndefined();
  });

  test("a host who has conceded removes everyone else", () => {
    const { rig, tabs } = playing(["ann", "bob", "cat"]);
    tabs[0].send("concede");
    for (const seat of [1, 2]) tabs[0].send("remove", { seat });
    rig.wait(60);
    expect(recordAt(rig)).toMatchObject({ ending: "played", conceded: [0] });
  });

  test("a concession outlasts the removal of whoever made it", () => {
    const { rig, tabs } = playing(["ann", "bob", "cat"]);
    tabs[2].send("concede");
    tabs[0].send("remove", { seat: 2 });
    finish(tabs.slice(0, 2));
    expect(tallies(rig, "race").cat).toEqual({ played: 1, won: 0, best: null });
  });
});

describe("an offer to concede", () => {
  test.each([0, 1])("is told as an offer, and seat %i can call it off", (seat) => {
    const { tabs } = playing(["ann", "bob"], { game: "together" });
    tabs[0].send("concede");
    expect(tabs[1].last("chat").lines).toMatchObject([{ name: "ann", notice: "offered" }]);
    expect(tabs[seat].send("playOn")).toBe("ok");
    tabs[1].send("concede");
    expect(tabs[0].state.phase).toBe("playing");
  });

  test("cannot be called off once it has taken effect, or by an opponent", () => {
    const golf = playing(["ann", "bob", "cat"]).tabs;
    golf[0].send("concede");
    expect(golf[0].send("playOn")).toBe("table/conceded");
    const { tabs } = playing(FOUR, { game: "pairs" });
    tabs[0].send("concede");
    tabs[1].send("playOn");
    expect(tabs[1].table.seats[0].conceding).toBe(true);
  });

  test.each([
    ["golf", 2, 0, "endsGame", [0]],
    ["golf", 1, 2, "endsGame", [0]],
    ["golf", 3, 0, "botFinishes", [0]],
    ["poker-pool", 2, 0, "endsGame", [0]],
    ["broken-ark", 4, 0, "offer", [2]],
    ["broken-ark", 2, 2, "endsGame", [0]],
    ["last-light", 1, 1, "endsRun", [0]],
    ["last-light", 2, 0, "offer", [1]],
  ])(
    "does what the dialog says in %s, for %i people and %i bots",
    (game, people, bots, effect, seats) => {
      const [ann] = playing(FOUR.slice(0, people), { game, bots: Array(bots).fill("easy") }).tabs;
      expect(forecast(ann.table, 0, false)).toEqual({ effect, seats });
      ann.send("concede");
      expect([ann.state.phase === "finished", ann.table.seats[0].standIn]).toEqual([
        effect.startsWith("ends"),
        effect === "botFinishes",
      ]);
    },
  );
});

test.each(["abandoned", "faulted"])("a game that ends as %s counts for nobody", (ending) => {
  const { rig, tabs } = playing(["ann", "bob"]);
  finish(tabs);
  expect(playerResults(pastGame(1, recordAt(rig)))).toHaveLength(2);
  expect(playerResults(pastGame(1, { ...recordAt(rig), ending }))).toEqual([]);
});

test("a standing stored in format 1 goes on under its member's id", () => {
  const { rig, tabs } = playing(["ann", "bob"]);
  finish(tabs, tabs[0]);
  const ann = { name: "ann", played: 4, won: 2, rating: 1500, best: 5 };
  const old = { race: [{ ...ann, person: hashSecret(keyOf("ann")) }] };
  const standings = migrate("standings", old, 1, "table");
  expect(addResult(standings, rig.rules, pastGame(1, recordAt(rig))).race[0]).toEqual({
    name: "ann",
    member: memberId("table", hashSecret(keyOf("ann"))),
    played: 5,
    won: 3,
    rating: 1516,
    best: 6,
  });
});

test.each(["race", "pairs", "together"])(
  "whoever comes and goes at %s, each leaver loses once, and the records give the standings",
  (game) => {
    const step = fc.tuple(
      fc.nat(5),
      fc.constantFrom(...["move", "move", "leave", "concede", "playOn", "remove", "claim"]),
      fc.nat(3),
    );
    const check = (steps) => {
      const { rig, tabs } = playing(FOUR, { game });
      tabs.push(rig.join("eve"), rig.join("fay"));
      const leavers = new Set();
      const host = () => tabs.find(({ table }) => table.you.host);
      for (const [who, type, seat] of steps) {
        if (tabs[0].state.phase !== "playing") break;
        const tab = type === "remove" ? host() : tabs[who];
        const { member, seat: own } = tab.table.you;
        const leaves = type === "leave" || (type === "remove" && seat === own);
        const fields = { move: { move: { add: 1 } }, remove: { seat }, claim: { seat } }[type];
        if (tab.send(type, fields) !== "ok") continue;
        if (leaves) leavers.add(member);
        else if (type === "remove") expect(tab.state.result?.ending).not.toBe("conceded");
        if (type === "claim") host().send("answerClaim", { seat, grant: true });
      }
      const seated = new Set(tabs.map(({ table }) => table.you.member));
      finish(tabs);
      const past = pastGame(1, JSON.parse(JSON.stringify(recordAt(rig))));
      const results = playerResults(past);
      expect(new Set(results.map(({ member }) => member)).size).toBe(results.length);
      for (const member of leavers.difference(seated)) {
        expect(results.find((each) => each.member === member)).toMatchObject({
          won: false,
          score: null,
        });
      }
      expect(rig.store.standings()).toEqual(addResult({}, rig.rules, past));
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 25, size: "max" }), check), {
      seed: 2027,
      numRuns: 150,
    });
  },
);
