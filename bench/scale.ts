/** Each feature at its usual size and at its largest. Its cost may grow only as the job does. */
import { startServer } from "#tests/browser/harness.ts";
import type { Row } from "./row.ts";
import { measureMemory } from "./scale/memory.ts";
import { measureLongRow } from "./scale/page.ts";
import { measureTime } from "./scale/time.ts";

export async function measureScale(): Promise<Row[]> {
  const { url } = await startServer();
  return [...(await measureLongRow(url)), ...(await measureTime(url)), ...(await measureMemory())];
}
