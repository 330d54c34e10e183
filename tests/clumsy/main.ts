/** `npm run clumsy`: the clumsy player, for longer than the tests can afford. */
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { games } from "#shared/games/index.ts";
import { range } from "#shared/lists.ts";
import { closeAll, startServer } from "#tests/browser/harness.ts";
import { type Bout, commandFor, playEach, type Report } from "./bout.ts";
import { MODES } from "./seating.ts";

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return Number(text);
}

function seeds(text: string): number[] {
  const [, first, last = first] = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(text) ?? [];
  if (!(Number(first) <= Number(last)))
    throw new InvalidArgumentError("It must be a seed, or a range such as 1-6.");
  return range(Number(last) - Number(first) + 1).map((offset) => Number(first) + offset);
}

function local(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol !== "http:" || !["127.0.0.1", "localhost"].includes(url.hostname))
    throw new InvalidArgumentError("It must be on this computer, such as http://127.0.0.1:8787.");
  return url.origin;
}

const some = (flags: string, help: string, all: string[]): Option =>
  new Option(flags, help).choices(all).default(all, "all");

const plan = new Command("npm run clumsy --")
  .addOption(some("--games <ids...>", "the games to play", Object.keys(games)))
  .addOption(some("--modes <modes...>", "the kinds of table", Object.keys(MODES)))
  .addOption(
    new Option("--seeds <range>", "a bout for each").argParser(seeds).default(seeds("1-6"), "1-6"),
  )
  .option("--gestures <n>", "the length of a bout", positive, 100)
  .option("--minutes <n>", "stop after this long", positive, 30)
  .option("--together <n>", "how many bouts run at once", positive, 3)
  .option("--server <address>", "a server that is already running, of any release", local)
  .parse()
  .opts();

const bouts: Bout[] = plan.seeds.flatMap((seed) =>
  plan.games.flatMap((game) =>
    plan.modes.map((mode) => ({ game, mode, seed, gestures: plan.gestures })),
  ),
);
const url = plan.server ?? (await startServer()).url;
const stop = AbortSignal.timeout(Math.round(plan.minutes * 60_000));
const totals = { bouts: 0, failed: 0, gestures: 0, moves: 0 };
let pictures: string | undefined;

async function tell(bout: Bout, { faults, moves, trail, page }: Report): Promise<void> {
  const name = `${bout.game}-${bout.mode}-${bout.seed}`;
  const lines = [`${name}: ${trail.length} gestures, ${moves} moves`];
  if (faults.length > 0) {
    pictures ??= mkdtempSync(join(tmpdir(), "clumsy-"));
    const path = join(pictures, `${name}.png`);
    await page.screenshot({ path });
    lines.push(
      ...faults.map(({ kind, says }) => `FAILED (${kind}): ${says}`),
      `After: ${trail.slice(-4).join("; ")}`,
      `Screen: ${path}`,
      `Repeat: ${commandFor(bout)}${plan.server ? ` --server ${url}` : ""}`,
    );
    totals.failed++;
  }
  console.log(lines.join("\n  "));
  totals.bouts++;
  totals.gestures += trail.length;
  totals.moves += moves;
}

await playEach(url, bouts, { together: Math.ceil(plan.together), stop }, tell).finally(closeAll);

const { failed, gestures, moves } = totals;
console.log(
  `${failed} of ${totals.bouts} bouts failed, in ${gestures} gestures and ${moves} moves.`,
);
const left = bouts.length - totals.bouts;
if (left > 0) console.log(`${left} more were not begun in the time.`);
process.exitCode = failed > 0 ? 1 : 0;
