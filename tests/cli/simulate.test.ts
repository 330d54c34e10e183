import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { afterAll, describe, expect, test } from "vitest";
import { lineUp, runContest } from "#cli/simulation/contest.ts";
import { mean, rate } from "#cli/simulation/statistics.ts";
import { LIVE, USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";

const COMMAND = new URL("../../cli/simulate.ts", import.meta.url).href;

function simulate(...args) {
  const script = `(await import("${COMMAND}")).simulate.parse(${JSON.stringify(args)}, { from: "user" })`;
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
}

describe("the command", () => {
  const short = ["--games", "10", "--options", '{"holes":2}'];

  test("prints each bot's wins and score, with no progress unless stderr is a terminal", () => {
    const { status, stdout, stderr } = simulate("GOLF", "--bots", "Normal, RANDOM", ...short);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^normal +100\.0% \(72\.2% to 100\.0%\) +-?\d/m);
    expect(stdout).toMatch(/^ +holes +2\.00$/m);
  });

  test("gives JSON that depends on the seed alone", () => {
    const run = (seed) =>
      JSON.parse(
        simulate("golf", "--bots", "easy,dash", "--json", "--seed", seed, ...short).stdout,
      );
    const first = run("5");
    expect(first).toMatchObject({ game: "golf", games: 10, seed: 5, options: { holes: 2 } });
    expect(first.teams[0].wins + first.teams[1].wins).toBe(10);
    expect(run("5")).toEqual(first);
    expect(run("6").teams).not.toEqual(first.teams);
  });

  test.each([
    [["constructor"], 'no game "constructor". The games are golf'],
    [["golf", "--bots", "hard,__proto__"], 'no bot "__proto__". Its bots are random, easy'],
    [["golf", "--bots", "hard"], "2 to 6 seats, and --bots names 1"],
    [["golf", "--bots", "hard,exec: "], '"exec:" needs a command'],
    [["golf", "--bots", "exec:./no-such-bot,easy"], "could not be started"],
    [["golf", "--games", "0"], "whole number from 1 to"],
    [["golf", "--seed", "1.5"], "whole number from 0 to"],
    [["golf", "--options", "{holes:3}"], "must be a JSON object"],
    [["golf", "--options", '{"holes":40}'], 'option "holes" is not valid'],
    [["golf", "--options", '{"hole":4}'], 'no option "hole"'],
  ])("refuses %j", (args, message) => {
    const { status, stdout, stderr } = simulate(...args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(message);
  });
});

describe("an outside program", () => {
  const folder = mkdtempSync(join(tmpdir(), "tableside bots, "));
  afterAll(() => rmSync(folder, { recursive: true }));

  function against(source, ...args) {
    const file = join(folder, `${randomUUID()}.mjs`);
    writeFileSync(file, source);
    return simulate("broken-ark", "--bots", `exec:node "${file}",easy`, "--games", "2", ...args);
  }
  const answering = (code) =>
    `import { createInterface } from "node:readline";
     for await (const line of createInterface({ input: process.stdin })) { const asked = JSON.parse(line); ${code} }`;

  test("the example in the docs plays, and each game is logged", () => {
    const docs = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
    const log = join(folder, "log");
    const { status, stdout, stderr } = against(docs.match(/```js\n(.*?)```/s)[1], "--log", log);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^In \d+ hands +Points a hand/m);
    expect(readFileSync(log, "utf8").trim().split("\n").map(JSON.parse)).toMatchObject([
      { number: 1, deal: 1 },
      { number: 2, deal: 1 },
    ]);
  });

  test("a process is shown one seat of a game, and no more of it than the seat may see", () => {
    const { stderr } = against(
      answering(`console.error(JSON.stringify([process.pid, asked.number, asked.seat, asked.view.seat, line.includes("secret")]));
        console.log(JSON.stringify(asked.legalMoves[0]))`),
    );
    const seen = [...new Set(stderr.trim().split("\n"))].map(JSON.parse);
    expect(seen.map(([, ...rest]) => rest).sort()).toEqual([
      [1, 0, 0, false],
      [1, 2, 2, false],
      [2, 1, 1, false],
      [2, 3, 3, false],
    ]);
    expect(new Set(seen.map(([pid, number]) => `${pid} ${number}`)).size).toBe(4);
  });

  test("it may not retune the game", () => {
    const feel = Object.fromEntries(LIVE.map((name) => [name, USUAL_FEEL[name]]));
    const answer = JSON.stringify({ type: "tune", feel });
    const file = join(folder, "tuner.mjs");
    writeFileSync(file, answering(`console.log(${JSON.stringify(answer)})`));
    const { stderr } = simulate("poker-pool", "--bots", `exec:node "${file}",easy`);
    expect(stderr).toContain("which would change the rules");
  });

  test.each([
    ["is slow", "setInterval(() => {}, 1000)", "did not answer within 1 s", "--timeout", "1"],
    ["dies", "process.exit(3)", "stopped with exit code 3"],
    ["chatters", answering('console.log("hello")'), 'answered "hello", which is not JSON'],
    ["never ends its line", 'process.stdout.write("x".repeat(1e6))', "a line of more than"],
    ["invents a move", answering("console.log('{}')"), "which is not a move of Broken Ark"],
    ["breaks a rule", answering(`console.log('{"type":"ready"}')`), "which the rules refuse"],
  ])("one that %s is named", (_, source, message, ...args) => {
    const { status, stdout, stderr } = against(source, ...args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^error: the program "node .*", at seat \d of game 1, /m);
    expect(stderr).toContain(message);
  });
});

describe("seating", () => {
  /** A game of no moves, in which the deal picks the score and `winners` names who takes it. */
  const lottery = (seating, sides, winners) => ({
    seating,
    sides,
    options: v.object({}),
    bestScore: "high",
    bots: { a: () => null, b: () => null },
    setup: (_, seats, random) => ({ seats, prize: 1 + random.below(1000) }),
    waitingOn: () => [],
    outcome: ({ seats, prize }) => ({
      winners: winners(prize),
      scores: Array.from({ length: seats }, (_, seat) =>
        winners(prize).includes(seat) ? prize : 0,
      ),
    }),
  });
  const contest = (game, bots, games) =>
    runContest(game, { lineup: lineUp(game, bots), options: {}, games, seed: 1 }).teams;

  test("every bot gets the lucky seat equally often", () => {
    const game = lottery({ min: 2, max: 6, usual: 4 }, undefined, () => [0]);
    expect(contest(game, ["a", "b", "a"], 9).map(({ wins }) => wins)).toEqual([3, 3, 3]);
  });

  test("partnerships play each deal from both sides", () => {
    const sides = () => [
      [0, 2],
      [1, 3],
    ];
    const game = lottery({ min: 4, max: 4, usual: 4 }, sides, (prize) => sides()[prize % 2]);
    const [first, second] = contest(game, ["a", "b"], 20);
    expect(first).toMatchObject({
      bots: ["a", "a"],
      wins: 10,
      lead: { value: 0, interval: [0, 0] },
    });
    expect(second.score).toEqual(first.score);
    expect(lineUp(game, ["a", "a", "b", "a"]).teams).toEqual([
      ["a", "b"],
      ["a", "a"],
    ]);
    expect(lineUp(game, ["a", "b", "a"])).toBeNull();
  });

  test("two bots at a table of four play two against two, and each private deal from every seat", () => {
    const game = {
      ...lottery({ min: 4, max: 4, usual: 4 }, undefined, (prize) => [prize % 4]),
      privateHands: true,
      rounds: () => 5,
    };
    expect(lineUp(game, ["a", "b"]).sides).toEqual([
      [0, 2],
      [1, 3],
    ]);
    expect(lineUp(game, ["a", "b", "a"])).toBeNull();
    const solo = { ...game, sides: () => [[0], [1], [2], [3]] };
    expect(lineUp(solo, ["a", "b"])).toEqual(lineUp(game, ["a", "b"]));
    const [first] = contest(game, ["a", "b"], 20);
    expect(first).toMatchObject({ bots: ["a", "a"], wins: 10, lead: { interval: [0, 0] } });
    expect(first.perHand.score.value).toBeCloseTo(first.score.value / 5);
  });

  test("a co-operative game has one team, which can lose", () => {
    const everyone = (seats) => [[...Array(seats).keys()]];
    const game = lottery({ min: 1, max: 4, usual: 2 }, everyone, () => []);
    expect(contest(game, ["a"], 5)).toMatchObject([{ bots: ["a"], wins: 0, lead: null }]);
    expect(lineUp(game, ["a", "b", "b"]).teams).toEqual([["a", "b", "b"]]);
  });
});

describe("intervals", () => {
  const close = (low, high, digits) => [expect.closeTo(low, digits), expect.closeTo(high, digits)];

  // From Newcombe (1998), "Two-sided confidence intervals for the single proportion".
  test.each([
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("Wilson's for %i of %i", (wins, games, low, high) => {
    expect(rate(wins, games).interval).toEqual(close(low, high, 4));
  });

  test("a mean's matches R's t.test(1:10), and one sample has none", () => {
    const samples = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((sample) => [sample]);
    expect(mean(samples)).toEqual({ value: 5.5, interval: close(3.334, 7.666, 2) });
    expect(mean([[4]])).toEqual({ value: 4, interval: null });
  });
});
