/** What each npm script does. Arguments after `--` go to its last tool. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "#cli/package.ts";
import { absentBrowsers } from "./browser.ts";
import { build, buildCli } from "./build.ts";

const TYPED = [".", "worker", "web", "cli", "scripts", "bench", "bench/workers"];

const [task = "", ...args] = process.argv.slice(2);

/** Runs a tool from node_modules, and ends this process if it fails. */
async function run(tool: string, ...toolArgs: string[]): Promise<void> {
  const child = spawn(tool, toolArgs, {
    cwd: ROOT,
    stdio: "inherit",
    // npm's Windows shims are batch files.
    shell: process.platform === "win32",
  });
  const pass = (): boolean => child.kill("SIGTERM");
  process.once("SIGTERM", pass);
  const [code] = await once(child, "exit");
  process.off("SIGTERM", pass);
  if (code !== 0) process.exit(code ?? 1);
}

async function typecheck(projects: string[], ...flags: string[]): Promise<void> {
  for (const project of projects) await run("tsc", "--project", project, ...flags);
}

const checkedBuild = (): Promise<void> => typecheck(["worker", "web"]).then(build);

async function test(): Promise<void> {
  const absent = absentBrowsers().join("\n");
  if (absent && process.env.REQUIRE_BROWSER) {
    console.error(`REQUIRE_BROWSER is set, but some tests cannot run.\n${absent}`);
    process.exit(1);
  }
  if (absent) process.on("exit", () => console.error(`Some tests were SKIPPED.\n${absent}`));
  await run("vitest", "run", ...args);
}

/** These play thousands of games or hands, so only `npm test` runs them. */
const SWEEPS = [
  "tests/games/{contract,strength,words}.test.ts",
  "tests/games/{last-light/preview,poker-pool/hands}.test.ts",
  "tests/{records/verify,table/arbitrary}.test.ts",
];

const ruleTests = (): string[] =>
  globSync("tests/{games,protocol,random,records,table}/**/*.test.ts", {
    cwd: ROOT,
    exclude: SWEEPS,
  });

const TASKS: Record<string, () => Promise<unknown>> = {
  test,
  "test:rules": () => run("vitest", "run", ...ruleTests(), ...args),
  "test:cases": () => run("vitest", "run", "/cases.test.ts", ...args),
  lint: () => run("knip").then(() => run("biome", "ci", "--error-on-warnings", ...args)),
  typecheck: () => typecheck(TYPED, ...args),
  build: checkedBuild,
  prepare: () => build().then(buildCli),
  deploy: () => checkedBuild().then(() => run("wrangler", "deploy", ...args)),
  dev: () => run("node", "scripts/dev.ts", ...args),
  messages: () => run("node", "scripts/messages/update.ts", ...args),
  "new-game": () => run("node", "scripts/new-game.ts", ...args),
  chaos: () => run("node", "bench/chaos/main.ts", ...args),
  clumsy: () => run("node", "tests/clumsy/main.ts", ...args),
  bench: () => run("node", "bench/main.ts", ...args),
};

process.env.PATH = join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH;
process.env.WRANGLER_SEND_METRICS = "false";
const chosen = TASKS[task];
if (!chosen) throw new Error(`There is no task "${task}". Try: ${Object.keys(TASKS).join(", ")}`);
await chosen();
