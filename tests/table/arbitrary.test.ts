/** Whatever anyone sends, in whatever order, a table keeps its promises. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { ERRORS } from "#shared/protocol/errors.ts";
import { ROTATIONS } from "#shared/protocol/fields.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { pick, seeded } from "#shared/random/random.ts";
import { memberId } from "#shared/table/credit.ts";
import { replay } from "#shared/table/record.ts";
import { hashSecret, membersOf, phaseOf, seatedPeople } from "#shared/table/table.ts";
import { SWEEP } from "#tests/games/kits.ts";
import { keyOf, makeRig, playing, STORE_METHODS } from "./rig.ts";

const PEOPLE = ["ann", "bob", "cat", "dan", "eve", "fay", "gus"];
const seat = fc.nat(6);
/** Stands for that person's member id. */
const member = fc.constantFrom(...PEOPLE);
const token = fc.constantFrom("a".repeat(22), "b".repeat(22));
const order = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const action = fc.oneof(
  { weight: 12, arbitrary: order("play") },
  { weight: 3, arbitrary: order("sit", { seat: fc.option(seat) }) },
  { weight: 5, arbitrary: order("join") },
  { weight: 2, arbitrary: order("handOver", { member: fc.option(member) }) },
  order("place", { member, seat: fc.option(seat) }),
  order("takeBreak", { agree: fc.boolean() }),
  ...["admit", "dismiss"].map((type) => order(type, { member })),
  ...["sitOut", "shuffleSeats", "closeSeason", "concede"].map((type) => order(type)),
  order("configure", { listed: fc.boolean(), rotation: fc.constantFrom(...ROTATIONS) }),
  { weight: 5, arbitrary: order("start", { fill: fc.boolean() }) },
  { weight: 2, arbitrary: order("answerClaim", { seat, grant: fc.boolean() }) },
  { weight: 3, arbitrary: order("rematch") },
  ...["leave", "concede", "playOn", "back", "takeBack", "takeBack"].map((type) => order(type)),
  ...["drop", "resend", "sleep"].map((type) => order(type)),
  order("rename", { name: fc.constantFrom(...PEOPLE) }),
  order("say", { phrase: fc.constant("hello") }),
  ...["standIn", "claim", "remove", "passHost"].map((type) => order(type, { seat })),
  ...["offerSeat", "redeemSeat"].map((type) => order(type, { token })),
  order("answerTakeBack", { agree: fc.constantFrom(true, true, false) }),
  order("wait", { seconds: fc.nat(90) }),
  order("move", { move: fc.jsonValue({ maxDepth: 2 }) }),
  order("addBot", { bot: fc.constantFrom("random", "easy"), seat: fc.option(seat) }),
  order("moveSeat", { from: seat, to: seat }),
  order("configure", { locked: fc.boolean(), clock: fc.constantFrom("off", "brisk") }),
  order("chooseGame", { game: fc.constantFrom("race", "pairs") }),
);
const GAME_CODE = ["setup", "play", "view", "waitingOn", "turn", "outcome", "scores", "sides"];
/** What throws during one step: mostly nothing. */
const trouble = fc.oneof(
  { weight: 20, arbitrary: fc.constant([]) },
  fc.constantFrom(...STORE_METHODS.map((name) => [`store.${name}`]), ["store.save"]),
  fc.constantFrom(...GAME_CODE.map((name) => [name]), ["bots.normal", "bots.random"]),
);
const step = fc.tuple(fc.constantFrom("ann", "ann", ...PEOPLE), action, trouble);
const script = fc.array(step, { minLength: 60, maxLength: 160 });

const ACCEPTING = ["sit", "join", "rematch", "start", "claim", "redeemSeat"];

/** A table without the bookkeeping that comes with any write. */
const substance = ({ room, chat, match }) => JSON.stringify([room, chat, match]);

function run(game, steps, seen) {
  const rig = makeRig(game);
  const random = seeded(steps.length);
  const tabs = new Map();
  const everyTab = [];
  const stored = new Map();
  /** Who has asked for the next game, or has been shown its waiting room. */
  const willing = new Set();

  for (const [who, { type, ...fields }, broken] of steps) {
    const { gameNumber } = rig.runner.table.room;
    const noteWaiting = () => {
      if (rig.runner.table.match) return;
      for (const name of tabs.keys()) willing.add(hashSecret(keyOf(name)));
    };
    if (!tabs.has(who)) {
      const waiting = !rig.runner.table.match;
      everyTab.push([who, tabs.set(who, rig.join(who, { address: who })).get(who)]);
      if (waiting) willing.add(hashSecret(keyOf(who)));
    }
    const tab = tabs.get(who);
    const before = rig.runner.table;
    const { writes } = rig;
    for (const name of broken) rig.broken.add(name);

    if (type === "wait") rig.wait(fields.seconds);
    else if (type === "drop") tabs.delete(who) && tab.close();
    else if (type === "sleep") rig.sleep();
    else if (type === "resend") {
      rig.broken.clear();
      if (stored.has(tab)) expect(tab.send(...stored.get(tab))).toBe("ok");
      expect(rig.runner.table).toBe(before);
    } else if (type === "play") {
      const due = [...tabs.values()].find(({ state }) => state.waitingOn.includes(state.seat));
      const move = due && rig.findGame(before.room.game).bots.random(due.state.view, random);
      const answer = due?.send("move", { move });
      if (due && broken.length === 0) expect(answer).toBe("ok");
      seen.add(`move ${answer}`);
    } else {
      fields.member &&= memberId("table", hashSecret(keyOf(fields.member)));
      const answer = tab.send(type, fields);
      if (answer === "ok" && before.room.bench.length > 0) seen.add(`${type} with a bench`);
      if (answer === "ok" && rig.writes > writes) stored.set(tab, [type, { ...fields, n: tab.n }]);
      if (answer === "ok" && ACCEPTING.includes(type)) willing.add(hashSecret(keyOf(who)));
      if (answer !== "ok" && !broken.some((name) => GAME_CODE.includes(name))) {
        expect(rig.runner.table).toBe(before);
      }
    }
    rig.broken.clear();

    const { table } = rig.runner;
    if (substance(table) === substance(before)) expect(rig.writes).toBe(writes);
    if (table.room.gameNumber > gameNumber) {
      for (const { person } of seatedPeople(table.room)) expect(willing).toContain(person);
      willing.clear();
    }
    checkMembers(before.room, table.room, type);
    noteWaiting();
    if (table.match?.result) seen.add(table.match.result.ending);
    checkTable(rig, tabs);
  }
  for (const who of PEOPLE) checkOneSeat(everyTab.filter(([each]) => each === who));
  checkStandings(rig.store.archive, rig.runner.table.room.season.after);
}

/** Counted afresh from the records, by none of the code that keeps the standings. */
function checkStandings({ standings, games }, closedAfter) {
  const counted = {};
  for (const { record } of games.filter(({ number }) => number > closedAfter)) {
    if (!["played", "conceded"].includes(record.ending)) continue;
    const named = [...record.seats, ...(record.left ?? [])];
    for (const [seat, { member }] of named.entries()) {
      if (!member) continue;
      const [played, won] = counted[`${record.game} ${member}`] ?? [0, 0];
      const wins = Number(record.outcome.winners.includes(seat));
      counted[`${record.game} ${member}`] = [played + 1, won + wins];
    }
  }
  const kept = Object.entries(standings).flatMap(([game, rows]) =>
    rows.map(({ member, played, won }) => [`${game} ${member}`, [played, won]]),
  );
  expect(Object.fromEntries(kept)).toEqual(counted);
}

const PARTING = ["leave", "remove", "dismiss", "answerClaim", "redeemSeat"];

/** Each member is in one place, and nobody of the group goes but by a command that says so. */
function checkMembers(before, room, type) {
  const members = membersOf(room);
  for (const field of ["person", "member", "avatar"])
    expect(new Set(members.map((each) => each[field])).size).toBe(members.length);
  expect(members.length).toBeLessThanOrEqual(LIMITS.members);
  const gone = membersOf(before).filter(
    ({ person, visitor }) => !visitor && members.every((each) => each.person !== person),
  );
  expect(gone.length).toBeLessThanOrEqual(PARTING.includes(type) ? 2 : 0);
  expect(seatedPeople(room).filter(({ sittingOut }) => sittingOut)).toEqual([]);
}

const namesOf = (people) => people.map(({ name }) => name).sort();

function checkTable(rig, tabs) {
  const { table } = rig.runner;
  const { room, match } = table;
  const rules = rig.findGame(room.game);
  expect(JSON.stringify(rig.store.contents.table)).toBe(JSON.stringify(table));

  // Node compares several times as fast as `expect`, and this runs for every tab at every step.
  for (const { state, table: frame } of tabs.values()) {
    assert.deepEqual(
      [state.seq, state.phase, state.seat],
      [table.seq, phaseOf(table), frame.you.seat],
    );
    assert.deepEqual(namesOf(frame.bench), namesOf(room.bench));
    const view = match?.state ? rules.view(match.state, state.seat) : null;
    assert.deepEqual(state.view, JSON.parse(JSON.stringify(view)));
  }
  if (phaseOf(table) !== "playing") return expect(rig.store.moves()).toEqual([]);
  expect(match.waits.length).toBeGreaterThan(0);
  expect(room.seats).not.toContain(null);
  expect(rig.store.moves()).toHaveLength(match.moves);
  if (match.moves % 10 === 0) {
    expect(replay(rules, room.deal, rig.store.moves()).position.state).toEqual(match.state);
  }
}

/** In all their tabs, a person sees one game from one seat at most. */
function checkOneSeat(tabs) {
  const seen = new Map();
  for (const [, { frames }] of tabs) {
    let gameNumber = 0;
    for (const frame of frames) {
      if (frame.type === "table") gameNumber = frame.gameNumber;
      if (frame.phase !== "playing" || frame.seat === null) continue;
      expect(seen.get(gameNumber) ?? frame.seat).toBe(frame.seat);
      seen.set(gameNumber, frame.seat);
    }
  }
}

describe("arbitrary commands from arbitrary senders", () => {
  test.each([
    ...["race", "pairs", "together"].map((game) => [game, 50]),
    ...Object.keys(games).map((game) => [game, 25]),
  ])("%s", async (game, numRuns) => {
    const seen = new Set();
    await fc.assert(
      fc.property(script, (steps) => {
        run(game, steps, seen);
      }),
      { seed: 2027, numRuns: numRuns * SWEEP },
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(["move ok", "conceded", "faulted", "handOver with a bench"]),
    );
  });

  test("no stored list grows with the number of keys, tabs and addresses that pass through", async () => {
    const rig = makeRig("endless");
    const random = seeded(1);
    const tabs = [rig.join("ann")];
    const sizes = (value) =>
      value && typeof value === "object"
        ? [Object.keys(value).length, ...Object.values(value).flatMap(sizes)]
        : [];
    const actions = await fc.sample(action, { seed: 1, numRuns: 1500 });
    let mostHolders = 0;
    for (const [count, { type, ...fields }] of actions.entries()) {
      const stranger = rig.join(`key${count}`, { address: `address${count}` });
      const token = `token${count}`.padEnd(22, "t");
      const seated = tabs.filter(({ state }) => state.seat !== null);
      if (seated.length > 0) pick(seated, random).send("offerSeat", { token });
      for (const order of [["redeemSeat", { token }], ["join"], ["claim", { seat: 0 }]]) {
        stranger.send(...order);
      }
      stranger.send("say", { phrase: "hello" });
      tabs.push(stranger);
      if (!["play", "drop", "resend", "sleep", "wait"].includes(type)) {
        pick(tabs, random).send(type, fields);
      }
      const idle = tabs.findIndex(({ state, table }) => state.seat === null && !table.you.host);
      if (tabs.length > 6) tabs.splice(idle, 1)[0].close();
      expect(Math.max(...sizes(rig.runner.table))).toBeLessThanOrEqual(128);
      mostHolders = Math.max(mostHolders, Object.keys(rig.runner.table.room.held).length);
    }
    expect(mostHolders).toBe(LIMITS.seatHolders);
    expect(JSON.stringify(rig.runner.table).length).toBeLessThan(32_000);
  });
});

test("100,000 bad frames each get an error with a code, and nobody else notices", () => {
  const random = seeded(5);
  const ODD = [
    ...["null", "true", "-1", "1e999", "1.5", "9007199254740993", "[]", "{}", '"\\ud800"'],
    ...[
      '{"__proto__":{"type":"move"}}',
      `"${"x".repeat(400)}"`,
      `${"[".repeat(900)}${"]".repeat(900)}`,
    ],
  ];
  const TYPES = ["move", "sit", "chat", "hello", "addBot", "entropy", "__proto__", "toString", ""];
  const odd = () => pick(ODD, random);
  const GOOD = '{"type":"move","n":9000,"move":{"type":"flip","position":0}}';
  const makers = [
    odd,
    () => GOOD.slice(0, random.below(GOOD.length)),
    () => new ArrayBuffer(random.below(64)),
    () => `{"type":"chat","n":9000,"text":"${"x".repeat(281 + random.below(10_000))}"}`,
    () => `{"type":${odd()},"n":9000}`,
    () => `{"type":"${pick(TYPES, random)}","n":${odd()},"protocol":${odd()},"key":${odd()}}`,
    () => `{"type":"move","n":9000,"move":${odd()}}`,
    () => `{"type":"move","n":9000,"move":{"type":${odd()},"position":${odd()}}}`,
    () => `{"type":"${pick(["remove", "claim", "standIn"], random)}","n":9000,"seat":${odd()}}`,
    () => `{"type":"rename","n":9000,"name":${odd()}}`,
    () => `{"__proto__":${GOOD}}`,
    () => `{"type":"signal","data":${pick(ODD.slice(-2), random)}}`,
  ];

  const ids = Object.keys(games);
  for (const game of ids) {
    const { rig, tabs } = playing(PEOPLE.slice(0, Math.max(2, games[game].seating.min)), { game });
    const before = rig.runner.table;
    const heard = tabs[1].frames.length;
    for (let count = 0; count < 100_000 / ids.length; count++) {
      const frame = pick(makers, random)();
      const answers = tabs[0].raw(frame);
      if (answers.length !== 1 || !Object.hasOwn(ERRORS, answers[0].code)) {
        expect.fail(`${frame} got ${JSON.stringify(answers)}`);
      }
    }
    expect(rig.runner.table).toBe(before);
    expect(tabs[1].frames).toHaveLength(heard);
  }
});
