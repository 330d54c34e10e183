/** Each feature at its usual size and at its largest. Its cost may grow only as the job does. */
import { host } from "./hosting.ts";
import type { Row } from "./row.ts";
import { measureCards } from "./scale/cards.ts";
import { STAGED } from "./scale/jobs.ts";
import { measureLobby } from "./scale/lobby.ts";
import { measureLongPlay } from "./scale/long-play.ts";
import { measureLongRow } from "./scale/long-row.ts";
import { measureMemory } from "./scale/memory.ts";
import { measurePerson } from "./scale/person.ts";
import { measureRoom } from "./scale/room.ts";
import { measureSlowGame } from "./scale/slow.ts";

async function measureOnOneServer(): Promise<Row[]> {
  await using server = await host(STAGED);
  const rows: Row[] = [];
  for (const measure of [measureLongPlay, measureLongRow, measureRoom, measureCards, measurePerson])
    rows.push(...(await measure(server.url)));
  return rows;
}

export async function measureScale(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const measure of [measureOnOneServer, measureSlowGame, measureLobby, measureMemory])
    rows.push(...(await measure()));
  return rows;
}
