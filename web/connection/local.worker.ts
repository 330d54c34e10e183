/** Runs one table on this device, and keeps it in IndexedDB. */
import type { AnyGame } from "#shared/games/game.ts";
import { makeSecret } from "#shared/random/fair.ts";
import { seeded } from "#shared/random/random.ts";
import type { LocalPlan } from "#shared/table/device.ts";
import { loadRules } from "#web/games/rules.ts";
import { KeptTable } from "./kept-table.ts";
import type { ToLocalTable } from "./local.ts";
import { readCopy, writeCopy } from "./local-store.ts";

let id = "";
let otherTabs: BroadcastChannel | undefined;
const games = new Map<string, AnyGame>();
const outbox: string[] = [];
let alarm: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();

async function loadGame(game: string): Promise<void> {
  const rules = await loadRules(game);
  if (rules) games.set(game, rules);
}

const table = new KeptTable({
  findGame: (game) => games.get(game),
  loadGame,
  makeSecret,
  report: (fault) => reportError(fault),
  now: Date.now,
  random: seeded(Math.random() * 2 ** 32),
  send: (text) => void outbox.push(text),
  read: () => readCopy(id),
  async write(copy) {
    const stored = await writeCopy(id, copy);
    if (stored) otherTabs?.postMessage(copy.revision);
    return stored;
  },
});

function open(tableId: string, plan: LocalPlan | undefined): Promise<void> {
  id = tableId;
  otherTabs = new BroadcastChannel(`table/${id}`);
  otherTabs.onmessage = () => inTurn(() => table.refresh());
  return table.open(id, plan);
}

function handle(message: ToLocalTable): Promise<void> {
  if ("prepare" in message) return loadGame(message.prepare);
  if ("open" in message) return open(message.open, message.plan);
  if ("addPerson" in message) return table.addPerson(message.addPerson, message.seat);
  return table.receive(message.frame);
}

function carryOn(): void {
  if (outbox.length > 0) postMessage(outbox.splice(0));
  clearTimeout(alarm);
  if (table.dueAt < Infinity)
    alarm = setTimeout(inTurn, Math.max(0, table.dueAt - Date.now()), () => table.advance());
}

function inTurn(work: () => Promise<void>): void {
  queue = queue.then(work).catch(reportError).then(carryOn);
}

addEventListener("message", ({ data }: MessageEvent<ToLocalTable>) => inTurn(() => handle(data)));
