/** What one address can have Cloudflare write by anything but moves, and what watching bots costs. */
import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import type { Order } from "#shared/protocol/commands.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { rowsWrittenSince } from "./cost.ts";
import { type Host, host } from "./hosting.ts";
import { createTable } from "./party.ts";
import { atMost, type Row } from "./row.ts";
import { SocketClient } from "./socket-client.ts";

const SECONDS = 5;
const WATCHED_SECONDS = 20;

const LOOPS: Record<string, Order[]> = {
  chat: [{ type: "say", phrase: "hello" }],
  "sit and leave": [{ type: "leave" }, { type: "sit" }],
  "start and concede": [{ type: "start", fill: true }, { type: "concede" }],
};

/** The host of a listed table, which is dearer than an unlisted one, with the meter at nought. */
async function openTable(server: Host): Promise<() => SocketClient> {
  const key = nanoid(32);
  const { id } = await createTable(server.url, { game: "golf", key, listed: true });
  await rowsWrittenSince(server);
  return () => new SocketClient(server.url, id, "Host", key);
}

/** Repeats the orders just under the message limit, on a new socket each time round if asked. */
async function looping(server: Host, name: string, orders: Order[], anew = false): Promise<Row> {
  const connect = await openTable(server);
  const startedAt = Date.now();
  let player = connect();
  await player.order({ type: "sit" });
  let sent = 0;
  while (Date.now() - startedAt < SECONDS * 1000) {
    for (const order of orders) await Promise.race([player.client.send(order), sleep(100)]);
    sent += orders.length;
    await sleep(10);
    if (!anew) continue;
    player.close();
    await sleep(10);
    player = connect();
  }
  player.close();
  const seconds = Math.ceil((Date.now() - startedAt) / 1000);
  const allowed = LIMITS.rowBurst + seconds * LIMITS.rowsPerSecond;
  const note = `${sent} commands in ${SECONDS} s`;
  return atMost(`Rows written: ${name}`, await rowsWrittenSince(server), "rows", allowed, note);
}

async function unchanging(server: Host): Promise<Row> {
  const player = (await openTable(server))();
  await player.order({ type: "sit" });
  await rowsWrittenSince(server);
  for (let count = 0; count < 500; count++) await player.order({ type: "rename", name: "Host" });
  const rows = await rowsWrittenSince(server);
  player.close();
  await rowsWrittenSince(server);
  return atMost("Rows written: commands that change nothing", rows, "rows", 0, "500 of them");
}

async function watching(server: Host): Promise<Row> {
  const player = (await openTable(server))();
  for (let seat = 0; seat < 4; seat++) await player.order({ type: "addBot", bot: "hard" });
  await rowsWrittenSince(server);
  await player.order({ type: "start" });
  await sleep(WATCHED_SECONDS * 1000);
  const moves = player.state?.moves ?? 0;
  const note = `${await rowsWrittenSince(server)} rows for ${moves} moves in ${WATCHED_SECONDS} s`;
  player.close();
  return atMost("Moves a second where only bots play", moves / WATCHED_SECONDS, "", 1.5, note);
}

export async function measureBored(): Promise<Row[]> {
  await using server = await host("bench/workers/metered.ts");
  const rows = [await unchanging(server)];
  for (const [name, orders] of Object.entries(LOOPS))
    rows.push(await looping(server, name, orders));
  rows.push(await looping(server, "reconnect and chat", [{ type: "say", phrase: "hello" }], true));
  rows.push(await watching(server));
  return rows;
}
