/** `npm run bench`: measures each figure in `docs/performance.md` beside its target. */
import { cpus } from "node:os";
import { Argument, Command, Option } from "commander";
import { build } from "#scripts/build.ts";
import { closeAll } from "#tests/browser/harness.ts";
import { GAMES } from "./party.ts";
import { makeTable, type Row } from "./row.ts";

const SECTIONS: Record<string, () => Promise<Row[]>> = {
  socket: async () => (await import("./socket.ts")).measureSocket(games),
  cost: async () => (await import("./cost.ts")).measureCost(games),
  players: async () => (await import("./player-cost.ts")).measurePlayerCost(),
  bored: async () => (await import("./bored.ts")).measureBored(),
  loading: async () => (await import("./page.ts")).measureVisits(games, visits),
  waits: async () => (await import("./page.ts")).measurePlay(games),
  page: async () => (await import("./page.ts")).measurePage(games),
  scale: async () => (await import("./scale.ts")).measureScale(),
  visitors: async () => (await import("./visitors.ts")).measureVisitors(),
  ...Object.fromEntries(
    GAMES.map(({ id }) => [id, async () => (await import(`./games/${id}.ts`)).default()]),
  ),
};

const names = Object.keys(SECTIONS);
const ids = GAMES.map(({ id }) => id);
const command = new Command("npm run bench --")
  .addArgument(new Argument("[sections...]", "all of them by default").choices(names))
  .addOption(
    new Option("--games <ids...>", "for socket, cost, loading, waits and page").choices(ids),
  )
  .option("--visits <count>", "how many times loading makes each visit", Number, 3)
  .option("--json", "print the rows as JSON")
  .parse();
const chosen = command.args.length > 0 ? command.args : names;
const options = command.opts<{ json?: true; games?: string[]; visits: number }>();
const { json, visits } = options;
const games = GAMES.filter(({ id }) => (options.games ?? ids).includes(id));

// A game's own section needs only its rules.
if (chosen.some((name) => !ids.includes(name))) await build();
console.error(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`);
const results: Record<string, Row[]> = {};
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (!chosen.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  results[name] = await measure().finally(closeAll);
  if (!json) console.log(`\n## ${name}\n\n${makeTable(results[name])}\n`);
}
if (json) console.log(JSON.stringify(results, null, 2));
