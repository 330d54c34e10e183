/** Apart from `collect.ts`, which a page fetches only when a result is owed. */
import type { Membership } from "#web/device/results.ts";

/**
 * Asks these tables for the results that this device lacks. What cannot be fetched now stays owed.
 * `over` is the last game known to have ended, as one whose rules were altered leaves no record.
 */
export async function collectResults(tables: readonly Membership[], over = 0): Promise<void> {
  await Promise.allSettled(
    tables.map(async (table) => (await import("./collect.ts")).collectFrom(table, over)),
  );
}
