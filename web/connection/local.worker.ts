/** Runs one table on this device, and keeps it in IndexedDB. */
import { get, set } from "idb-keyval";
import type { AnyGame } from "../../shared/games/game.ts";
import { describeError } from "../../shared/protocol/errors.ts";
import { makeSecret } from "../../shared/random/fair.ts";
import { seeded } from "../../shared/random/random.ts";
import { DeviceTable, type LocalPlan } from "../../shared/table/device.ts";
import { type Contents, TABLE_FORMAT } from "../../shared/table/store.ts";
import type { ToLocalTable } from "./local.ts";

const loaders = import.meta.glob<{ default: AnyGame }>("../../shared/games/*/index.ts");
const games = new Map<string, AnyGame>();

async function loadGame(id: string): Promise<void> {
  const load = loaders[`../../shared/games/${id}/index.ts`];
  if (load) games.set(id, (await load()).default);
}

let table: DeviceTable | undefined;
let storageKey = "";
let saved: unknown;
let outbox: string[] = [];
let alarm: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();

const ports = {
  findGame: (id: string) => games.get(id),
  makeSecret,
  now: Date.now,
  random: seeded(Math.random() * 2 ** 32),
  send: (text: string) => void outbox.push(text),
};

/** Where storage is blocked, the game still plays, for as long as the page is open. */
const unstored = (): undefined => undefined;

async function open(id: string, plan?: LocalPlan): Promise<void> {
  storageKey = `table/${id}`;
  if (plan) {
    await loadGame(plan.game);
    table = DeviceTable.create(id, plan, ports);
    return;
  }
  const kept = await (async () => get<Contents>(storageKey))().catch(unstored);
  if (kept?.format === TABLE_FORMAT) {
    await loadGame(kept.table.room.game);
    table = new DeviceTable(kept, ports);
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
  const contents = table?.contents;
  if (contents && contents.table !== saved) {
    saved = contents.table;
    await (async () => set(storageKey, contents))().catch(unstored);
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
