/** Whatever anyone sends, in whatever order, a table keeps its promises. */
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../../shared/games/index.ts";
import { ERRORS } from "../../shared/protocol/errors.ts";
import { pick, seeded } from "../../shared/random/random.ts";
import { replay } from "../../shared/table/record.ts";
import { guestsOf, phaseOf } from "../../shared/table/table.ts";
import { makeRig, playing } from "./rig.ts";

const PEOPLE = ["ann", "bob", "cat", "dan", "eve"];
const seat = fc.nat(6);
const token = fc.constantFrom("a".repeat(22), "b".repeat(22));
const order = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const action = fc.oneof(
  { weight: 12, arbitrary: order("play") },
  { weight: 4, arbitrary: order("sit", { seat: fc.option(seat) }) },
  { weight: 3, arbitrary: order("start", { fill: fc.boolean() }) },
  { weight: 2, arbitrary: order("answerClaim", { seat, grant: fc.boolean() }) },
  ...["leave", "concede", "rematch", "back", "drop", "resend", "takeBack", "takeBack"].map((type) =>
    order(type),
  ),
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
const script = fc.array(fc.tuple(fc.constantFrom("ann", ...PEOPLE), action), {
  minLength: 40,
  maxLength: 120,
});

function run(game, steps) {
  const rig = makeRig(game);
  const random = seeded(steps.length);
  const tabs = new Map();
  const everyTab = [];
  const stored = new Map();
  let moves = 0;

  for (const [who, { type, ...fields }] of steps) {
    if (!tabs.has(who)) everyTab.push([who, tabs.set(who, rig.join(who)).get(who)]);
    const tab = tabs.get(who);
    const before = rig.runner.table;
    if (type === "wait") rig.wait(fields.seconds);
    else if (type === "drop") tabs.delete(who) && tab.close();
    else if (type === "resend") {
      if (stored.has(tab)) expect(tab.send(...stored.get(tab))).toBe("ok");
      expect(rig.runner.table).toBe(before);
    } else if (type === "play") {
      const due = [...tabs.values()].find(({ state }) => state.waitingOn.includes(state.seat));
      const rules = rig.findGame(before.room.game);
      if (due)
        expect(due.send("move", { move: rules.bots.random(due.state.view, random) })).toBe("ok");
      if (due) moves++;
    } else if (tab.send(type, fields) !== "ok") expect(rig.runner.table).toBe(before);
    // A command that changed nothing was not stored, and may yet take its one effect.
    else if (rig.runner.table !== before) stored.set(tab, [type, { ...fields, n: tab.n }]);
    checkTable(rig, tabs);
  }
  for (const who of PEOPLE) checkOneSeat(everyTab.filter(([each]) => each === who));
  return moves;
}

function checkTable(rig, tabs) {
  const { table } = rig.runner;
  const { room, match } = table;
  const rules = rig.findGame(room.game);
  expect(rig.store.contents.table).toBe(table);
  const people = guestsOf(room).map(({ person }) => person);
  expect(new Set(people).size).toBe(people.length);

  for (const { state, table: frame } of tabs.values()) {
    expect([state.seq, state.phase, state.seat]).toEqual([
      table.seq,
      phaseOf(table),
      frame.you.seat,
    ]);
    expect(JSON.stringify(state.view)).toBe(
      JSON.stringify(match && rules.view(match.state, state.seat)),
    );
  }
  if (phaseOf(table) !== "playing") return;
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
    ...["race", "pairs", "together"].map((game) => [game, 150]),
    ...Object.keys(games).map((game) => [game, 25]),
  ])("%s", async (game, numRuns) => {
    let moves = 0;
    await fc.assert(
      fc.property(script, (steps) => {
        moves += run(game, steps);
      }),
      { seed: 2027, numRuns },
    );
    expect(moves).toBeGreaterThan(numRuns);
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
