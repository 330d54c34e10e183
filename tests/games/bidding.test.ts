import * as v from "valibot";
import { expect, test } from "vitest";
import { lineUp, runContest } from "#cli/simulation/contest.ts";
import { games } from "#shared/games/index.ts";

test.each([
  ["spades", "normal,easy", 10, { hands: 4 }],
  ["oh-hell", "normal,easy", 20, {}],
])("in %s, the first of %s scores more", (id, bots, count, chosen) => {
  const game = games[id];
  const options = v.parse(game.options, chosen);
  const lineup = lineUp(game, bots.split(","), options);
  const { teams } = runContest(game, { lineup, options, games: count, seed: 5 });
  expect(teams[0].lead.value).toBeGreaterThan(0);
});
