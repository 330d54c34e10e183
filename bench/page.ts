/** What a player's browser downloads, waits for and draws. */
import { startServer } from "#tests/browser/harness.ts";
import { measureHome, measureLoading } from "./page/loading.ts";
import {
  measureFrames,
  measureLeaks,
  measureReturn,
  measureTouch,
  measureWaits,
} from "./page/playing.ts";
import type { Entry } from "./party.ts";
import type { Row } from "./row.ts";

async function forEach(games: Entry[], measure: (entry: Entry) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of games) {
    console.error(`  ${entry.game.title}`);
    for (const row of await measure(entry))
      rows.push({ ...row, name: `${entry.game.title}: ${row.name}` });
  }
  return rows;
}

export async function measureVisits(games: Entry[], visits: number): Promise<Row[]> {
  const { url } = await startServer();
  const home = await measureHome(url, visits);
  return [...home, ...(await forEach(games, (entry) => measureLoading(url, entry, visits)))];
}

export async function measurePlay(games: Entry[]): Promise<Row[]> {
  const { url } = await startServer();
  return forEach(games, (entry) => measureWaits(url, entry));
}

export async function measurePage(games: Entry[]): Promise<Row[]> {
  const { url } = await startServer();
  return forEach(games, async (entry) => [
    await measureTouch(url, entry),
    ...(await measureFrames(url, entry)),
    ...(await measureLeaks(url, entry)),
    await measureReturn(url, entry),
  ]);
}
