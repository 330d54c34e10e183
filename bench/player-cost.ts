/** The rows that a person's Player adds, read from the same meter as a table's. */
import { nanoid } from "nanoid";
import { games } from "#shared/games/index.ts";
import type { Synced } from "#shared/protocol/player.ts";
import { rowsWrittenSince } from "./cost.ts";
import { type Host, host } from "./hosting.ts";
import { Party } from "./party.ts";
import { atMost, type Row } from "./row.ts";

/** Nothing is ever posted to it: its owner is at no table. */
const SUBSCRIPTION = {
  endpoint: "https://fcm.googleapis.com/unused",
  keys: { p256dh: "A".repeat(87), auth: "A".repeat(22) },
};

async function post<Answer>({ url }: Host, path: string, body: object): Promise<Answer> {
  const response = await fetch(`${url}/api/player/${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} failed: ${await response.text()}`);
  return response.json();
}

/** What a conceded game writes, where the host, who has left, is nudged first. */
async function endGame(server: Host, hasPlayer: boolean): Promise<number> {
  const party = await Party.start(server.url, { id: "golf", game: games.golf }, { seats: 2 });
  const { key, table } = party.host;
  if (hasPlayer) await post(server, "sync", { key, changed: { name: "Ann" } });
  party.host.close();
  await rowsWrittenSince(server);
  await party.players[1]?.order({ type: "nudge", member: table?.you.member ?? "" });
  await party.players[1]?.order({ type: "concede" });
  const rows = await rowsWrittenSince(server);
  party.close();
  return rows;
}

export async function measurePlayerCost(): Promise<Row[]> {
  await using server = await host("bench/workers/metered.ts");
  const key = nanoid(32);
  let known = {};
  const sync = async (changed: object): Promise<void> => {
    known = (await post<Synced>(server, "sync", { key, known, changed })).revisions;
  };
  const subscribe = async (): Promise<void> => {
    await post(server, "push-key", { key });
    await post(server, "subscribe", { key, subscription: SUBSCRIPTION });
  };
  // The first person on a server also makes the Allowance's table.
  await post(server, "sync", { key: nanoid(32), changed: { name: "Bo" } });
  await rowsWrittenSince(server);

  const steps: [name: string, most: number, act: () => Promise<unknown>][] = [
    ["the first sync", 4, () => sync({ name: "Ann" })],
    ["a sync with nothing new", 0, () => sync({})],
    ["a sync with a change", 1, () => sync({ name: "Annie" })],
    ["turning alerts on", 3, subscribe],
    ["renewing them", 0, subscribe],
  ];
  const rows: Row[] = [];
  for (const [name, most, act] of steps) {
    await act();
    rows.push(
      atMost(`Player: rows written by ${name}`, await rowsWrittenSince(server), "rows", most),
    );
  }
  const added = (await endGame(server, true)) - (await endGame(server, false));
  return [...rows, atMost("Player: rows written by a table's alert and result", added, "rows", 1)];
}
