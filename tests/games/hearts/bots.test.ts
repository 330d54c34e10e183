import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { lineUp, runContest } from "#cli/simulation/contest.ts";
import { misfitOf } from "#shared/games/hearts/bots/inference.ts";
import { UNITS } from "#shared/games/hearts/bots/network.ts";
import { Outlook } from "#shared/games/hearts/bots/outlook.ts";
import { positionOf, QUEEN } from "#shared/games/hearts/bots/points.ts";
import WEIGHTS from "#shared/games/hearts/bots/weights.json" with { type: "json" };
import hearts from "#shared/games/hearts/index.ts";
import { guessDeals } from "#shared/kit/bots/guess.ts";
import { holdingsOf, holds } from "#shared/kit/bots/holdings.ts";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";

const options = v.parse(hearts.options, { hands: 4 });

/** Seat 0 led the first trick, and nobody passed. */
const viewOf = (seat, hand, played) => ({
  ...hearts.view(hearts.setup({ ...options, passing: false }, 4, seeded(1)), seat),
  leader: 0,
  due: [seat],
  hand: hand.split(" "),
  played: played.split(" "),
});

test("the weights were fitted to the facts as they are now", () => {
  const position = positionOf(viewOf(1, "3C", "2C"));
  const outlook = new Outlook(position, { places: 0, cards: holdingsOf([]), owed: 0 });
  expect(WEIGHTS.length).toBe(outlook.factsOf(QUEEN).next * UNITS);
});

describe.each(["normal", "hard"])("%s", (level) => {
  const choose = (view) => hearts.bots[level](view, seeded(1));

  test("drops the queen under the ace", () => {
    const view = viewOf(2, "QS 4S 3S 9H 8H 2H 9C 8C 9D 8D 7D 2D", "2C AC 3C 4C AS");
    expect(choose(view).card).toBe("QS");
  });

  test("takes four hearts to stop a moon", () => {
    // Seat 1 has won every trick, and nobody could follow suit to the last.
    const played = [
      "2C AC 3C 4C KC 5C 6C 7C QC 8C 9C TC",
      "AS 2S QS 3S KS 4S 5S 6S JS 7S 8S 9S",
      "AD 2D 3D 4D KD 5D 6D 7D QD 8D 9D TD",
      "JH 2H 3H 4H QH 5H 6H 7H KH 9H TH",
    ];
    expect(choose(viewOf(0, "AH 8H", played.join(" "))).card).toBe("AH");
  });
});

test("a seat that could have thrown the queen is seldom guessed to have her", () => {
  const view = viewOf(0, "4S 3S 9H 8H 2H 9C 8C 9D 8D 7D 2D AD", "2C AC 3C 4C KC 5H 6C");
  const start = positionOf(view);
  const guess = guessDeals(start, seeded(1), misfitOf(view, start));
  expect(range(1000).filter(() => holds(guess(), 2, QUEEN)).length).toBeLessThan(80);
});

test.each([
  ["hard", "normal", 10],
  ["normal", "easy", 100],
  ["easy", "random", 100],
])("%s takes at least a point a hand less than %s", (better, worse, games) => {
  const lineup = lineUp(hearts, [better, worse], options);
  const [{ perHand }] = runContest(hearts, { lineup, options, games, seed: 5 }).teams;
  expect(perHand.lead.value).toBeGreaterThan(1);
});
