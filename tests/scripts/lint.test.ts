/** The linter really does enforce the import directions. */
import { spawnSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "#cli/package.ts";

const uses = (path) => `import { x } from "${path}";\nexport const y = x;\n`;
const calls = (call) => `export const y = ${call};\n`;

const REFUSED = [
  ["shared/a.ts", uses("../worker/x.ts")],
  ["shared/cards/a.ts", uses("../../web/ui/x.ts")],
  ["shared/table/a.ts", uses("../../cli/x.ts")],
  ["shared/table/b.ts", uses("../games/chess/rules.ts")],
  ["worker/a.ts", uses("../shared/games/chess/bots/x.ts")],
  ["worker/b.ts", uses("../web/x.ts")],
  ["web/ui/a.ts", uses("../../worker/x.ts")],
  ["web/b.ts", calls('import("../cli/x.ts")')],
  ["cli/a.ts", uses("../worker/x.ts")],
  ["shared/games/chess/a.ts", uses("../go/x.ts")],
  ["shared/games/chess/bots/a.ts", uses("../../go/x.ts")],
  ["shared/games/chess/bots/hard/a.ts", uses("../../../go/text/x.ts")],
  ["web/games/chess/a.ts", uses("../../../shared/games/go/x.ts")],
  ["web/games/chess/b.ts", calls('import("../go/x.ts")')],
  ["shared/cards/b.ts", uses("#web/ui/x.ts")],
  ["shared/table/d.ts", uses("#worker/x.ts")],
  ["shared/table/e.ts", uses("#shared/games/chess/rules.ts")],
  ["worker/d.ts", uses("#cli/x.ts")],
  ["worker/e.ts", uses("#shared/games/chess/rules.ts")],
  ["web/ui/b.ts", uses("#worker/x.ts")],
  ["cli/b.ts", calls('import("#web/ui/x.ts")')],
  ["shared/games/chess/e.ts", uses("#shared/games/go/x.ts")],
  ["web/games/chess/d.ts", uses("#web/games/go/x.ts")],
  ["web/ui/c.ts", uses("#web/pages/x.ts")],
  ["web/stage/cards/a.ts", uses("../../table/x.ts")],
  ["web/stage/b.ts", 'export type { X } from "#web/table/x.ts";\n'],
  ["web/kit/a.ts", calls('import("#web/games/index.ts")')],
  ["web/games/chess/f.ts", uses("#web/screen/x.ts")],
  ["web/games/chess/g.ts", calls('import("./pages/x.tsx")')],
  ["web/device/a.ts", uses("#web/text.ts")],
  ["web/text.ts", uses("./stage/x.ts")],
  ["web/attic/a.ts", uses("#web/ui/x.ts")],
  ["web/pages/a.ts", uses("#web/attic/x.ts")],
  ["shared/clock.ts", calls("Date.now()")],
  ["shared/table/timer.ts", calls("setTimeout(() => 1)")],
  ["shared/games/chess/dice.ts", calls("Math.random()")],
];

const ALLOWED = [
  ["shared/table/c.ts", uses("../games/index.ts")],
  ["worker/c.ts", uses("../shared/games/game.ts")],
  ["shared/games/chess/c.ts", uses("../../cards/cards.ts")],
  ["shared/games/chess/bots/c.ts", uses("../text/index.ts")],
  ["shared/games/chess/bots/d.ts", uses("../../game.ts")],
  ["web/games/chess/c.ts", uses("../../../shared/games/chess/x.ts")],
  ["web/games/chess/e.ts", uses("#shared/games/chess/x.ts")],
  ["worker/f.ts", uses("#shared/games/index.ts")],
  ["web/pages/b.ts", uses("#web/device/x.ts")],
  ["web/kit/b.ts", uses("#web/table/x.ts")],
  ["web/ui/d.ts", uses("#web/text.ts")],
  ["web/games/chess/scene/a.ts", uses("../layout/x.ts")],
  ["web/games/chess/pages/a.ts", uses("#web/screen/x.ts")],
  ["tests/web/a.ts", uses("#web/pages/x.ts")],
  ["web/c.ts", calls("Date.now() + Math.random()")],
];

const folder = mkdtempSync(join(tmpdir(), "tableside-"));
let faulted = [];

beforeAll(() => {
  for (const file of ["biome.json", ".gitignore", ...globSync("scripts/*.grit", { cwd: ROOT })]) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  for (const [file, source] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), source);
  }
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  faulted = stdout.split("\n").filter((line) => line.startsWith("::error"));
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

const faults = (file) => faulted.filter((line) => line.includes(`${file},`));

test.each(REFUSED)("refuses %s: %s", (file) => {
  expect(faults(file)).toEqual([expect.stringMatching(/Restricted|plugin/)]);
});

test.each(ALLOWED)("allows %s: %s", (file) => {
  expect(faults(file)).toEqual([]);
});
