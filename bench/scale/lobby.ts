/** The lobby, with few listed tables and with very many. */
import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import { range } from "#shared/lists.ts";
import { liveBytes } from "../heap.ts";
import { host, UNTIL_ASLEEP } from "../hosting.ts";
import { repeat } from "../movers.ts";
import { createTable } from "../party.ts";
import { median, type Row } from "../row.ts";
import { growthIn, timeGet } from "./jobs.ts";

const FEW = 50;
const MANY = 5000;
const AT_ONCE = 10;

/** A table is listed from its making until its first visitor leaves. */
const listTables = (origin: string, count: number): Promise<unknown> =>
  Promise.all(
    range(AT_ONCE).map(() =>
      repeat(count / AT_ONCE, () =>
        createTable(origin, { game: "golf", key: nanoid(32), listed: true }),
      ),
    ),
  );

export async function measureLobby(): Promise<Row[]> {
  await using server = await host("worker/index.ts", { inspected: true });
  const afterAdding = async (count: number): Promise<{ time: number; heap: number }> => {
    await listTables(server.url, count);
    await sleep(UNTIL_ASLEEP);
    const time = median(await repeat(101, () => timeGet(`${server.url}/api/tables`)));
    return { time, heap: liveBytes(await server.heap()) / 1000 };
  };
  const [few, many] = [await afterAdding(FEW), await afterAdding(MANY - FEW)];
  return [
    growthIn("ms")(`API: a lobby page, ${MANY} tables against ${FEW}`, few.time, many.time),
    growthIn("KB")("memory: the whole heap, with them asleep", few.heap, many.heap),
  ];
}
