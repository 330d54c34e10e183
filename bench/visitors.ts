/** What a broken client can make a server keep: tables that are not there, and unread frames. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { get } from "node:http";
import type { Socket } from "node:net";
import { customAlphabet, nanoid } from "nanoid";
import { ID_ALPHABET, ID_LENGTH } from "#shared/protocol/table-id.ts";
import { host } from "./hosting.ts";
import { createTable } from "./party.ts";
import { atMost, type Row } from "./row.ts";
import { socketUrl } from "./socket-client.ts";

const MISSES = 1000;
const WATCHERS = 10;
const makeId = customAlphabet(ID_ALPHABET, ID_LENGTH);

const hello = (key: string): string =>
  JSON.stringify({ type: "hello", protocol: 1, key, name: "Ann" });

/** A watcher that says hello and reads nothing. A `WebSocket` cannot be kept from reading. */
export async function stalledWatcher(url: string, id: string): Promise<Socket> {
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": btoa(nanoid(16)),
  };
  const [, socket] = await once(get(`${url}/api/tables/${id}/socket`, { headers }), "upgrade");
  const text = hello(nanoid(24));
  // One short text frame, with a mask of zeros.
  socket.write(Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]));
  return socket.pause();
}

/** Has a player send everyone else about 150 KB a round, within the rate of each new socket. */
export async function signal(url: string, id: string, key: string, rounds: number): Promise<void> {
  const frame = JSON.stringify({ type: "signal", data: "x".repeat(240) });
  for (let round = 0; round < rounds; round++) {
    const socket = new WebSocket(socketUrl(url, id));
    await once(socket, "open");
    socket.send(hello(key));
    socket.send(JSON.stringify({ type: "sit", n: 1 }));
    for (let sent = 0; sent < 550; sent++) socket.send(frame);
    socket.close();
    await once(socket, "close");
  }
}

export async function miss(url: string, count: number): Promise<number[]> {
  const statuses = [];
  while (statuses.length < count) {
    const response = await fetch(`${url}/api/tables/${makeId()}`);
    await response.text();
    statuses.push(response.status);
  }
  return statuses;
}

export const tableFiles = (data: string): string[] => globSync("do/*-Table/*", { cwd: data });

export async function weighVisitors(server: {
  url: string;
  pid: number;
  data: string;
}): Promise<Row[]> {
  const { url, pid, data } = server;
  const megabytes = (): number => Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1000;
  const key = nanoid(24);
  const { id } = await createTable(url, { game: "golf", key });
  const afterTraffic = async (reading: boolean): Promise<number> => {
    const watchers = await Promise.all(
      Array.from({ length: WATCHERS }, () => stalledWatcher(url, id)),
    );
    if (reading) for (const watcher of watchers) watcher.resume();
    await signal(url, id, key, 70);
    const resident = megabytes();
    for (const watcher of watchers) watcher.destroy();
    return resident;
  };
  // The heap grows with traffic alone, so the same is first sent three times to watchers that read.
  const calm = Math.max(
    await afterTraffic(true),
    await afterTraffic(true),
    await afterTraffic(true),
  );
  const held = ((await afterTraffic(false)) - calm) / WATCHERS;
  const files = tableFiles(data).length;
  await miss(url, MISSES);
  return [
    atMost("memory for a socket that leaves 10 MB unread", held, "MB", 2),
    atMost(`files left by ${MISSES} unknown tables`, tableFiles(data).length - files, "files", 0),
  ];
}

export async function measureVisitors(): Promise<Row[]> {
  await using server = await host("worker/index.ts");
  return await weighVisitors(server);
}
