/** What Cloudflare would count, read from a meter around the real objects, and what the seats are sent. */
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "#shared/lists.ts";
import { type Host, host, UNTIL_ASLEEP } from "./hosting.ts";
import { type Entry, Party, type PartyOptions, seatsFor } from "./party.ts";
import { atMost, type Row } from "./row.ts";
import type { Usage } from "./workers/usage.ts";

const FREE_ROWS_A_DAY = 100_000;
const METERED = "bench/workers/metered.ts";

/** What has been used since the last reading. */
async function readMeter(server: Host): Promise<Usage> {
  // A table tells the lobby after it has answered its players.
  await sleep(250);
  const usage: Usage = await (await fetch(`${server.url}/api/meter`)).json();
  if (usage.unmetered > 0)
    throw new Error("The Worker uses storage that the meter does not count.");
  return usage;
}

/** An alarm that is set is billed as a row. */
export async function rowsWrittenSince(server: Host): Promise<number> {
  const { rowsWritten, alarmsSet } = await readMeter(server);
  return rowsWritten + alarmsSet;
}

function mostBytes({ id }: Entry, seats: number): number {
  if (id === "golf") return 600;
  return 1400 + (id === "last-light" ? 600 * (seats - 1) : 0);
}

/** What one game at a listed table writes and sends. */
async function wholeGame(
  server: Host,
  entry: Entry,
  options: PartyOptions,
): Promise<{ moves: number; written: Row; sent: Row }> {
  await rowsWrittenSince(server);
  const party = await Party.start(server.url, entry, { listed: true, ...options });
  const received = (): number => sum(party.players.map((each) => each.bytesReceived));
  const opening = await rowsWrittenSince(server);
  const before = received();
  const { moves } = await party.play();
  const seats = party.players.length;
  const bytes = (received() - before) / moves / seats;
  const playing = await rowsWrittenSince(server);
  party.close();
  const leaving = await rowsWrittenSince(server);
  const rows = opening + playing + leaving;
  const table = `${entry.game.title} for ${seats}${options.clock ? ", with a turn clock" : ""}`;
  const note = `${opening} to open, ${playing} to play and file ${moves} moves, ${leaving} to leave: ${Math.floor(FREE_ROWS_A_DAY / rows)} games a day`;
  return {
    moves,
    written: atMost(`${table}: rows written`, rows, "rows", Math.floor(1.1 * moves + 30), note),
    sent: atMost(`${table}: JSON per move and seat`, bytes, "B", mostBytes(entry, seats)),
  };
}

/** On a server of its own, or the alarm of a table that has just been left may ring in the meter. */
async function sleeping(entry: Entry, gameLength: number): Promise<Row[]> {
  await using server = await host(METERED);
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
  if (phase === "finished") return await sleeping(entry, gameLength * 0.8);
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
    await using server = await host(METERED);
    const plain = await wholeGame(server, entry, {});
    const asleep = await sleeping(entry, plain.moves);
    const clocked = await wholeGame(server, entry, { clock: "brisk" });
    rows.push(plain.sent, plain.written, clocked.written, ...asleep);
    const { max } = entry.game.seating;
    if (max === seatsFor(entry.game)) continue;
    const fullest = await wholeGame(server, entry, { seats: max });
    rows.push(fullest.sent, fullest.written);
  }
  return rows;
}
