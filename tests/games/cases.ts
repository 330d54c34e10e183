/** Outside test sets, which are not part of this repository. */
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "vitest";

const chosen = process.env.CASES_DIR;
const folder = resolve(import.meta.dirname, "../..", chosen || "../shared/cases");

/** The cases in a file. Without the folder, the test is skipped and says so. */
export function readCases(name: string, skip: (note: string) => never) {
  if (!chosen && !existsSync(folder)) {
    const note = `${name} was NOT checked: there is no ${folder}. Set CASES_DIR.`;
    process.stderr.write(`${note}\n`);
    skip(note);
  }
  const file = resolve(folder, name);
  expect(existsSync(file), `${file} is missing`).toBe(true);
  const cases = JSON.parse(readFileSync(file, "utf8").trim() || "[]");
  expect(cases.length, `${file} holds no cases`).toBeGreaterThan(0);
  return cases;
}
