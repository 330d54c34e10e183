/** Holes scored by another implementation of Golf. */
import * as v from "valibot";
import { expect, test } from "vitest";
import { houseRules, optionsSchema } from "#shared/games/golf/options.ts";
import { scoreHole } from "#shared/games/golf/scoring.ts";
import { readCases } from "#tests/games/cases.ts";

test("every hole of golf-scores.json scores as recorded", ({ skip }) => {
  const cases = readCases("golf-scores.json", skip);
  const wrong = cases.flatMap(({ options = {}, grids, finisher, scores }, index) => {
    const rules = houseRules(v.parse(optionsSchema, options));
    const ours = scoreHole(grids, finisher, rules).map(({ score }) => score);
    return String(ours) === String(scores) ? [] : [{ index, options, grids, scores, ours }];
  });
  process.stdout.write(`Golf: ${cases.length - wrong.length} of ${cases.length} cases agree.\n`);
  expect(wrong.slice(0, 5)).toEqual([]);
});
