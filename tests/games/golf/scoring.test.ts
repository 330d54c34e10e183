import { describe, expect, test } from "vitest";
import { pairedColumns } from "#shared/games/golf/grid.ts";
import { cardValue, columnScore, gridScore, scoreHole } from "#shared/games/golf/scoring.ts";
import { grid } from "./positions.ts";

test.each([
  ["AS", {}, 1],
  ["2H", {}, -2],
  ["3D", {}, 3],
  ["9C", {}, 9],
  ["TS", {}, 10],
  ["JH", {}, 10],
  ["QD", {}, 10],
  ["KC", {}, 0],
  ["KC", { superKings: true }, -2],
  ["TS", { tenPenny: true }, 1],
  ["QS", { tenPenny: true }, 10],
  ["JH", { oneEyedJacks: true }, 0],
  ["JS", { oneEyedJacks: true }, 0],
  ["JD", { oneEyedJacks: true }, 10],
  ["X", { jokers: "standard" }, -2],
  ["X", { jokers: "luckySwing" }, -5],
  ["X", { jokers: "eagleEye" }, 2],
])("%s under %j is worth %i", (card, rules, value) => {
  expect(cardValue(card, rules)).toBe(value);
});

test.each([
  ["7S", "7H", {}, 0],
  ["2S", "2H", {}, 0],
  ["TS", "JS", {}, 20],
  ["7S", "(7H)", {}, 7],
  ["JH", "JD", { oneEyedJacks: true }, 0],
  ["X", "X", { jokers: "standard" }, 0],
  ["X", "X", { jokers: "eagleEye" }, -4],
  ["X", "2S", { jokers: "standard" }, -4],
  ["2S", "2H", { negativePairsKeepValue: true }, -4],
  ["7S", "7H", { negativePairsKeepValue: true }, 0],
  ["KS", "KH", { negativePairsKeepValue: true, superKings: true }, -4],
  ["X", "X", { negativePairsKeepValue: true, jokers: "standard" }, -4],
])("%s over %s under %j scores %i", (top, bottom, rules, score) => {
  expect(columnScore(grid(`AS ${top} 3S 4S ${bottom} 5S`), 1, rules)).toBe(score);
});

test("only face-up cards in one column pair, and only they count in the running score", () => {
  const cards = grid("5S 5H 8D (5D) 9C 8S");
  expect(pairedColumns(cards)).toEqual([2]);
  expect(pairedColumns(grid("(AS) (2S) (3S) (AH) (2H) (3H)"))).toEqual([]);
  expect(gridScore(cards, {})).toBe(19);
});

describe("a hole that seat 0 finished", () => {
  const FIVE = "5S QS 7S KD QH 7H";
  const TEN = "TS 8S 9S KH 8H 9H";
  const SIXTEEN = "TS 8S 9S 6H 8H 9H";
  const TWENTY_ONE = "TS AS 9S QH KH 9H";
  const JACKS = "JS 3S JD JH 4S JC";

  test.each([
    ["wolfpack", [JACKS, "JS 8S 9S JH 8H 9H"], [-13, 0]],
    ["wolfpack", ["JS JS JD JH JH JC", "8S 8D 9S 8H 8C 9H"], [-20, 0]],
    ["fourOfAKind", ["8S 3S 8D 8H 4S 8C", "JS 8S 9S JH 8H 9H"], [-13, 0]],
    ["fourOfAKind", ["X X X X X X", "8S 8H 3S 4S 8D 8C"], [-20, 23]],
    ["wolfpack fourOfAKind", [JACKS, FIVE], [-33, 5]],
    ["blackjack", [TWENTY_ONE, TEN], [0, 10]],
    ["knockPenalty", [TEN, FIVE], [20, 5]],
    ["knockPenalty", [TEN, TEN], [10, 10]],
    ["knockBonus", [TEN, FIVE], [5, 5]],
    ["knockPenalty knockBonus", [TEN, FIVE], [15, 5]],
    ["underdogBonus", [FIVE, TEN, FIVE], [2, 10, 2]],
    ["knockBonus underdogBonus", [TEN, FIVE], [2, 2]],
    ["tiedShame", [TEN, TEN, TEN, FIVE], [15, 15, 15, 5]],
    ["tiedShame", [FIVE, FIVE, TEN], [10, 10, 10]],
    ["blackjack tiedShame", [SIXTEEN, SIXTEEN], [21, 21]],
  ])("with %s, %j scores %j", (options, grids, scores) => {
    const rules = Object.fromEntries(options.split(" ").map((name) => [name, true]));
    expect(scoreHole(grids.map(grid), 0, rules).map(({ score }) => score)).toEqual(scores);
  });

  test("is explained step by step, as in the rulebook's example", () => {
    const rules = { blackjack: true, knockPenalty: true, knockBonus: true };
    expect(scoreHole([grid("2S 9H KD 2C 4D AS"), grid(TWENTY_ONE)], 0, rules)).toEqual([
      {
        columns: [0, 13, 1],
        steps: [
          { rule: "knockPenalty", change: 10 },
          { rule: "knockBonus", change: -5 },
        ],
        score: 19,
      },
      { columns: [20, 1, 0], steps: [{ rule: "blackjack", change: -21 }], score: 0 },
    ]);
  });
});
