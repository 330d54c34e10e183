/** Holes scored by another implementation of Golf. They are not part of this repository. */
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { houseRules, optionsSchema } from "../../../shared/games/golf/options.ts";
import { scoreHole } from "../../../shared/games/golf/scoring.ts";

const chosen = process.env.CASES_DIR;
const folder = resolve(import.meta.dirname, "../../..", chosen || "../shared/cases");

test("every hole of golf-scores.json scores as recorded", ({ skip }) => {
  if (!chosen && !existsSync(folder)) {
    const note = `Golf's outside cases were NOT checked: there is no ${folder}. Set CASES_DIR.`;
    process.stderr.write(`${note}\n`);
    skip(note);
  }
  const file = resolve(folder, "golf-scores.json");
  expect(existsSync(file), `${file} is missing`).toBe(true);
  const cases = JSON.parse(readFileSync(file, "utf8").trim() || "[]");
  expect(cases.length, `${file} holds no cases`).toBeGreaterThan(0);

  const wrong = cases.flatMap(({ options = {}, grids, finisher, scores }, index) => {
    const rules = houseRules(v.parse(optionsSchema, options));
    const ours = scoreHole(grids, finisher, rules).map(({ score }) => score);
    return String(ours) === String(scores) ? [] : [{ index, options, grids, scores, ours }];
  });
  process.stdout.write(`Golf: ${cases.length - wrong.length} of ${cases.length} cases agree.\n`);
  expect(wrong.slice(0, 5)).toEqual([]);
});
