/** The game that `npm run new-game` writes is tried in a copy of the project. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "#cli/package.ts";

const copy = mkdtempSync(join(tmpdir(), "tableside-"));

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: copy,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
  });
  return { status, output: stdout + stderr };
}

beforeAll(() => {
  const skipped = ["node_modules", "dist", ".git", ".wrangler", ".data"];
  for (const name of readdirSync(ROOT).filter((each) => !skipped.includes(each)))
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  expect(run("scripts/new-game.ts", "Trial Whist")).toMatchObject({ status: 0 });
}, 60_000);

afterAll(() => rmSync(copy, { recursive: true }));

test("a new game has sound types, and its tile is in the site's registry", () => {
  const checked = run("node_modules/typescript/bin/tsc", "--project", "web", "--pretty", "false");
  expect(checked).toEqual({ status: 0, output: "" });
  expect(readFileSync(join(copy, "web/games/index.ts"), "utf8")).toContain('"trial-whist":');
});

test("it passes its own tests, and those that every game must", () => {
  const files = ["trial-whist", "games/contract", "games/secrecy", "games/words", "web/layouts"];
  const names = "trial-whist|follow suit if|lowest spade";
  const { status, output } = run(
    "node_modules/vitest/vitest.mjs",
    "run",
    ...files,
    "-t",
    names,
    "--maxWorkers=1",
  );
  expect(status, output).toBe(0);
  expect(output).toContain("5 passed (5)");
}, 180_000);

test.each([
  ["golf", "is taken"],
  ["trial-whist", "is taken"],
  ["../up", "letters, digits and dashes"],
  ["", "letters, digits and dashes"],
])("the name %j is refused, and nothing changes", (name, reason) => {
  const registry = () => readFileSync(join(copy, "shared/games/index.ts"), "utf8");
  const before = registry();
  expect(run("scripts/new-game.ts", name)).toEqual({
    status: 1,
    output: expect.stringContaining(reason),
  });
  expect(registry()).toBe(before);
});
