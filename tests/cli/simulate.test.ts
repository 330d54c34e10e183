import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { lineUp, runContest } from "#cli/simulation/contest.ts";
import { mean, rate } from "#cli/simulation/statistics.ts";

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

describe("seating", () => {
  /** A game of no moves, in which the deal picks the score and `winners` names who takes it. */
  const lottery = (seating, sides, winners) => ({
    seating,
    sides,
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
