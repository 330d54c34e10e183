/** Runs one table on this device, and keeps it in IndexedDB. */
import type { AnyGame } from "#shared/games/game.ts";
import { makeSecret } from "#shared/random/fair.ts";
import { seeded } from "#shared/random/random.ts";
import { loadRules } from "#web/games/rules.ts";
import { KeptTable } from "./kept-table.ts";
import type { ToLocalTable } from "./local.ts";
import { readCopy, writeCopy } from "./local-store.ts";

/** The worker is named after its table. */
const id = self.name;
const games = new Map<string, AnyGame>();
const otherTabs = new BroadcastChannel(`table/${id}`);
const outbox: string[] = [];
let alarm: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();

const table = new KeptTable({
  findGame: (game) => games.get(game),
  async loadGame(game) {
    const rules = await loadRules(game);
    if (rules) games.set(game, rules);
  },
  makeSecret,
  report: (fault) => reportError(fault),
  now: Date.now,
  random: seeded(Math.random() * 2 ** 32),
  send: (text) => void outbox.push(text),
  read: () => readCopy(id),
  async write(copy) {
    const stored = await writeCopy(id, copy);
    if (stored) otherTabs.postMessage(copy.revision);
    return stored;
  },
});

function handle(message: ToLocalTable): Promise<void> {
  if ("open" in message) return table.open(id, message.open);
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
otherTabs.onmessage = () => inTurn(() => table.refresh());
