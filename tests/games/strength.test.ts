/** A quick check that each level beats the one below. The benchmarks measure by how much. */
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { lineUp, runContest } from "#cli/simulation/contest.ts";
import { games } from "#shared/games/index.ts";

describe.each(["broken-ark", "poker-pool"])("%s", (id) => {
  test.each([
    ["hard", "normal"],
    ["normal", "easy"],
    ["easy", "random"],
  ])("%s beats %s", (...bots) => {
    const game = games[id];
    const contest = {
      lineup: lineUp(game, bots),
      options: v.parse(game.options, {}),
      games: 12,
      seed: 5,
    };
    expect(runContest(game, contest).teams[0].wins).toBeGreaterThan(7);
  });
});

test("Poker Pool's strongest named opponent beats a middling one, who beats the weakest", () => {
  const game = games["poker-pool"];
  for (const bots of [
    ["shark", "rosa"],
    ["rosa", "pip"],
  ]) {
    const contest = { lineup: lineUp(game, bots), options: {}, games: 20, seed: 5 };
    expect(runContest(game, contest).teams[0].wins).toBeGreaterThan(13);
  }
});
