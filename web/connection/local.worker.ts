/** Runs one table on this device, and keeps it in IndexedDB. */
import type { AnyGame } from "../../shared/games/game.ts";
import { describeError } from "../../shared/protocol/errors.ts";
import { makeSecret } from "../../shared/random/fair.ts";
import { seeded } from "../../shared/random/random.ts";
import { DeviceTable, type LocalPlan } from "../../shared/table/device.ts";
import { loadRules } from "../games/rules.ts";
import type { ToLocalTable } from "./local.ts";
import { keepArchive, keepContents, readArchive, readContents } from "./shelf.ts";

const games = new Map<string, AnyGame>();

async function loadGame(id: string): Promise<void> {
  const game = await loadRules(id);
  if (game) games.set(id, game);
}

let table: DeviceTable | undefined;
let saved: { table?: unknown; archive?: unknown } = {};
let outbox: string[] = [];
let alarm: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();

const ports = {
  findGame: (id: string) => games.get(id),
  makeSecret,
  report: (fault: unknown) => reportError(fault),
  now: Date.now,
  random: seeded(Math.random() * 2 ** 32),
  send: (text: string) => void outbox.push(text),
};

async function open(id: string, plan?: LocalPlan): Promise<void> {
  if (plan) {
    await loadGame(plan.game);
    table = DeviceTable.create(id, plan, ports);
    return;
  }
  const [contents, archive] = await Promise.all([readContents(id), readArchive(id)]);
  if (contents) {
    await loadGame(contents.table.room.game);
    table = new DeviceTable(contents, ports, archive);
    saved = { table: contents.table, archive };
  } else {
    ports.send(JSON.stringify({ type: "error", ...describeError("table/not-found") }));
  }
}

async function handle(message: ToLocalTable): Promise<void> {
  if ("open" in message) return open(message.open, message.plan);
  if ("addPerson" in message) return table?.addPerson(message.addPerson, message.seat);
  const frame: { type: string; game?: string } = JSON.parse(message.frame);
  if (frame.type === "chooseGame" && frame.game) await loadGame(frame.game);
  table?.receive(message.frame);
}

/** As on the server, a move is stored before it is acknowledged. */
async function flush(): Promise<void> {
  if (table) {
    const { contents, archive } = table;
    if (archive !== saved.archive) await keepArchive(contents.table.room.id, archive);
    if (contents.table !== saved.table) await keepContents(contents);
    saved = { table: contents.table, archive };
  }
  if (outbox.length > 0) postMessage(outbox);
  outbox = [];
  clearTimeout(alarm);
  const dueAt = table?.dueAt ?? Infinity;
  if (dueAt < Infinity)
    alarm = setTimeout(inTurn, Math.max(0, dueAt - Date.now()), () => table?.advance());
}

function inTurn(work: () => Promise<void> | void): void {
  queue = queue.then(work).catch(reportError).then(flush);
}

addEventListener("message", ({ data }: MessageEvent<ToLocalTable>) => inTurn(() => handle(data)));
