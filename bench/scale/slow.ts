/** Waking a slow game after an hour, and after a week in which no alarm rang, so that a turn is overdue. */

import { setTimeout as sleep } from "node:timers/promises";
import { at, sum } from "#shared/lists.ts";
import { DAY_MS } from "#shared/numbers.ts";
import { host, UNTIL_ASLEEP } from "../hosting.ts";
import { repeat } from "../movers.ts";
import { DRAWN } from "../page/loading.ts";
import { Party } from "../party.ts";
import { median, type Row } from "../row.ts";
import { SocketClient } from "../socket-client.ts";
import { stage } from "../workers/staging.ts";
import { GOLF, growthIn, STAGED, timed, timeGet } from "./jobs.ts";
import { pageCost, terminalTime } from "./visit.ts";

interface Way {
  name: string;
  tables: number;
  wake(origin: string, id: string, key: string): Promise<number>;
}

const WAYS: Way[] = [
  {
    name: "socket: waking a slow game, after a week against an hour",
    tables: 11,
    wake: (origin, id, key) =>
      timed(async () => {
        const player = new SocketClient(origin, id, "Host", key);
        await player.until();
        player.close();
      }),
  },
  {
    name: "API: waking it",
    tables: 11,
    wake: (origin, id) => timeGet(`${origin}/api/tables/${id}`),
  },
  {
    name: "page: waking it",
    tables: 1,
    wake: (origin, id, key) => pageCost(`${origin}/t/${id}`, { key }, DRAWN),
  },
  {
    name: "terminal: waking it",
    tables: 3,
    wake: (origin, id, key) => terminalTime(`${origin}/t/${id}`, key, [], /Hole 1/),
  },
];

export async function measureSlowGame(): Promise<Row[]> {
  await using server = await host(STAGED);
  const leaveGame = async (): Promise<Party> => {
    const party = await Party.start(server.url, GOLF, { clock: "day" });
    await party.play(20);
    party.close();
    return party;
  };
  const sleepers = await repeat(2 * sum(WAYS.map(({ tables }) => tables)), leaveGame);
  await sleep(UNTIL_ASLEEP);

  async function wakeAfter(skipMs: number): Promise<number[]> {
    await stage(server.url, { skipMs });
    const medians: number[] = [];
    for (const { tables, wake } of WAYS) {
      const times: number[] = [];
      for (const { id, host } of sleepers.splice(0, tables))
        times.push(await wake(server.url, id, host.key));
      medians.push(median(times));
    }
    return medians;
  }
  const [hour, week] = [await wakeAfter(DAY_MS / 24), await wakeAfter(7 * DAY_MS)];
  return WAYS.map(({ name }, way) => growthIn("ms")(name, at(hour, way), at(week, way)));
}
