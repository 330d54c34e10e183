/** `npm run chaos`: nothing may be lost, doubled or stuck, whatever fails. */
import { Command, InvalidArgumentError } from "commander";
import { closeAll } from "#tests/browser/harness.ts";
import { type Plan, storm } from "./storm.ts";

function count(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const plan = new Command("npm run chaos --")
  .option("--seed <n>", "decides the clients' moves and the failures' timing", count, 1)
  .option("--kills <n>", "how often the server gets kill -9", count, 100)
  .option("--drops <n>", "how many sockets are cut, apart from that", count, 1000)
  .parse()
  .opts<Plan>();

const report = await storm(plan, ({ kills, drops }) => {
  if (kills % 10 === 0) console.error(`${kills} kills and ${drops} dropped sockets so far`);
}).finally(closeAll);

const games = Object.entries(report.games).map(([game, played]) => `${played} of ${game}`);
console.log(`${report.kills} kills, ${report.drops} dropped sockets, ${report.repeats} repeats`);
console.log(`${report.moves} moves in these games: ${games.join(", ")}`);
console.log(report.faults.join("\n") || "Nothing was lost, applied twice or stuck.");
process.exitCode = report.faults.length > 0 ? 1 : 0;
