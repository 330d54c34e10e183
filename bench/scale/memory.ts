import { LIMITS } from "#shared/protocol/limits.ts";
import { liveBytes } from "../heap.ts";
import { host } from "../hosting.ts";
import { repeat } from "../movers.ts";
import { type Entry, Party, type PartyOptions } from "../party.ts";
import type { Row } from "../row.ts";
import {
  ARK,
  GOLF,
  growthIn,
  LARGEST_GOLF,
  rematch,
  STAGED,
  USUAL_GOLF,
  WATCHERS,
  watch,
} from "./jobs.ts";

/** All that a table holds, by the names that the bundle gives their classes. */
const TABLE_PARTS = /^_?(TableRunner|SqlStore|LobbyReporter|PlayerReporter|Alerter|Socket)$/;
const growth = growthIn("KB");

interface Job {
  entry: Entry;
  options: PartyOptions;
  moves: number;
  watchers?: number;
  earlierGames?: number;
}

async function weigh({
  entry,
  options,
  moves,
  watchers = 0,
  earlierGames = 0,
}: Job): Promise<number> {
  await using server = await host(STAGED, { inspected: true });
  const party = await Party.start(server.url, entry, options);
  const watching = await watch(server.url, party, watchers);
  await repeat(earlierGames, () => party.play().then(() => rematch(server.url, party)));
  await party.play(moves);
  const heap = await server.heap();
  for (const client of [party, ...watching]) client.close();
  return (liveBytes(heap) - liveBytes(heap, TABLE_PARTS)) / 1000;
}

export async function measureMemory(): Promise<Row[]> {
  const golf = { entry: GOLF, options: USUAL_GOLF, moves: 60 };
  const ark = (boards: number): Job => ({
    entry: ARK,
    options: { options: { boards } },
    moves: boards * 45,
  });
  const short = { entry: GOLF, options: { seats: 2, options: { holes: 1 } }, moves: 5 };
  const usual = await weigh(golf);
  const largest = await weigh({ ...golf, options: LARGEST_GOLF, moves: 600 });
  const watched = await weigh({ ...golf, watchers: WATCHERS });
  const [board, match] = [await weigh(ark(1)), await weigh(ark(16))];
  const young = await weigh({ ...short, earlierGames: 10 });
  const old = await weigh({ ...short, earlierGames: LIMITS.storedGames });
  return [
    growth("memory: a Golf table, the largest game against the usual", usual, largest, 6 / 4),
    growth(`memory: a Golf table, with ${WATCHERS} watchers`, usual, watched, (WATCHERS + 4) / 4),
    growth("memory: a Broken Ark table, 16 boards against one", board, match, 16),
    growth("memory: a table that keeps 100 games against 10", young, old),
  ];
}
