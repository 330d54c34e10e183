/** What Cloudflare would count, read from a meter around the real objects. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Host, host, UNTIL_ASLEEP } from "./hosting.ts";
import { type Entry, Party, type PartyOptions } from "./party.ts";
import { atMost, type Row } from "./row.ts";
import type { Usage } from "./workers/usage.ts";

const FREE_ROWS_A_DAY = 100_000;

/** What has been used since the last reading. */
export async function readMeter(server: Host): Promise<Usage> {
  // A table tells the lobby after it has answered its players.
  await sleep(250);
  const usage: Usage = await (await fetch(`${server.url}/api/meter`)).json();
  if (usage.unmetered > 0)
    throw new Error("The Worker uses storage that the meter does not count.");
  return usage;
}

async function written(
  server: Host,
  entry: Entry,
  name: string,
  options: PartyOptions,
): Promise<{ moves: number; row: Row }> {
  const rowsSince = async (): Promise<number> => {
    const { rowsWritten, alarmsSet } = await readMeter(server);
    return rowsWritten + alarmsSet;
  };
  await rowsSince();
  const party = await Party.start(server.url, entry, { listed: true, ...options });
  const opening = await rowsSince();
  const { moves } = await party.play();
  const playing = await rowsSince();
  party.close();
  const leaving = await rowsSince();
  const rows = opening + playing + leaving;
  const allowed = Math.floor(1.1 * moves + 30);
  const note = `${opening} to open, ${playing} to play and file ${moves} moves, ${leaving} to leave: ${Math.floor(FREE_ROWS_A_DAY / rows)} games a day`;
  return { moves, row: atMost(`${entry.game.title}: ${name}`, rows, "rows", allowed, note) };
}

async function sleeping(server: Host, entry: Entry, gameLength: number): Promise<Row[]> {
  const party = await Party.start(server.url, entry, { listed: true });
  await party.play(Math.floor(gameLength * 0.8));
  await readMeter(server);
  const pings = setInterval(() => {
    for (const player of party.players) player.ping();
  }, 2000);
  await sleep(UNTIL_ASLEEP);
  clearInterval(pings);
  const idle = await readMeter(server);
  const { phase } = await party.play(1);
  const woken = await readMeter(server);
  party.close();
  // A short game may have ended, and filing its record is no part of a wake.
  if (phase === "finished") return sleeping(server, entry, gameLength * 0.8);
  const { title } = entry.game;
  const used = idle.events + idle.rowsWritten + idle.alarmsSet;
  return [
    atMost(`${title}: rows read per wake`, woken.rowsRead, "rows", 5, "late in a game"),
    atMost(`${title}: requests and writes while idle`, used, "", 0, "every seat pinging"),
    atMost(`${title}: idle tables that stay awake`, woken.wakes > 0 ? 0 : 1, "of 1", 0),
  ];
}

export async function measureCost(games: Entry[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of games) {
    await using server = await host("bench/workers/metered.ts");
    const plain = await written(server, entry, "rows written for a game", {});
    const asleep = await sleeping(server, entry, plain.moves);
    const clocked = await written(server, entry, "the same with a turn clock", { clock: "brisk" });
    rows.push(plain.row, clocked.row, ...asleep);
  }
  return rows;
}
