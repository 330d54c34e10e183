import { LIMITS } from "../protocol/limits.ts";
import type { Table } from "./table.ts";

const DAY_MS = 24 * 3_600_000;

export const expiresAt = (table: Table): number => table.usedAt + LIMITS.idleDays * DAY_MS;
