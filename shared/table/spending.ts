/**
 * How many rows each address may have a table write by anything but moves. It is a leaky bucket,
 * kept as the time at which it will be empty. That is stored in the write that it pays for, so it
 * costs no row of its own, and outlasts sleep and new sockets.
 */
import { sum } from "#shared/lists.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { isSame } from "#shared/same.ts";
import { summaryOf } from "./outbound.ts";
import type { Effect } from "./step.ts";
import { hashSecret, type Table } from "./table.ts";

const ROW_MS = 1000 / LIMITS.rowsPerSecond;
const ADDRESSES_KEPT = 128;

const EFFECT_ROWS: Readonly<Record<Effect["type"], number>> = {
  move: 0,

  retract: 1,
  season: 2,
  // The standings, and some of the list of past games.
  recredit: 20,
  // The record, the oldest one's removal, the standings, a page made and dropped, and an alarm.
  file: 6,
};
/** A lobby entry made or dropped, with its index. */
export const LISTING_ROWS = 2;
/** The most that coming and going can write. Commands leave it unspent, so that a hello gets in. */
export const PRESENCE_ROWS = 10;

/** What storing a change writes at most, here and in the lobby. */
export function rowsFor(before: Table, after: Table, effects: readonly Effect[]): number {
  const [was, is] = [before, after].map((table) => table.room.settings.listed && summaryOf(table));
  const own = 1 + sum(effects.map(({ type }) => EFFECT_ROWS[type]));
  return own + (isSame(was, is) ? 0 : LISTING_ROWS);
}

/** Short and particular to the table, so that what is stored names nobody's address. */
const labelOf = ({ room }: Table, address: string): string =>
  `a${hashSecret(`${room.id}/${address}`).slice(0, 6)}`;

const emptyAt = (table: Table, address: string, rows: number, now: number): number =>
  Math.max(now, table.spent?.[labelOf(table, address)] ?? 0) + rows * ROW_MS;

export const canSpend = (table: Table, address: string, rows: number, now: number): boolean =>
  emptyAt(table, address, rows, now) <= now + LIMITS.rowBurst * ROW_MS;

/** Forgets the addresses that owe nothing, and past `ADDRESSES_KEPT`, those that owe least. */
export function spend(table: Table, address: string, rows: number, now: number): Table {
  const owing = { ...table.spent, [labelOf(table, address)]: emptyAt(table, address, rows, now) };
  const kept = Object.entries(owing)
    .filter(([, until]) => until > now)
    .sort(([, a], [, b]) => b - a)
    .slice(0, ADDRESSES_KEPT);
  return { ...table, spent: Object.fromEntries(kept) };
}
