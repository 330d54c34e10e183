import { LIMITS } from "#shared/protocol/limits.ts";
import { phaseOf, type Table } from "./table.ts";

const DAY_MS = 24 * 3_600_000;

/** A table that has finished a game holds a group's standings, and is kept for longer. */
export function expiresAt(table: Table): number {
  const finished = table.room.gameNumber - Number(phaseOf(table) === "playing");
  return table.usedAt + (finished > 0 ? LIMITS.groupDays : LIMITS.idleDays) * DAY_MS;
}
