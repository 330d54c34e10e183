/**
 * A window on a row of cards. However long the row, the window shows a few at full size and never
 * squeezes them. An offset is the index of the first card shown.
 */

import { range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
export const ROW_WINDOW_VISIBLE_LIMIT = 5;

export type RowDirection = -1 | 1;

/** Every other function goes through this, so no offset can be out of range. */
export function clampRowWindowOffset(
  offset: number,
  count: number,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
): number {
  return clamp(Math.trunc(offset) || 0, 0, count - limit);
}

export interface RowWindow {
  /** The cards from `start` up to, but not including, `end` are shown. */
  start: number;
  end: number;
  /** Whether the row is longer than the window, and so has arrows and a label. */
  overflows: boolean;
  canGoBack: boolean;
  canGoOn: boolean;
  /** Each shown card's distance from the middle of the window, in slots. */
  positions: number[];
}

export function rowWindowLayout(
  offset: number,
  count: number,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
): RowWindow {
  const start = clampRowWindowOffset(offset, count, limit);
  const shown = Math.min(count, limit);
  return {
    start,
    end: start + shown,
    overflows: count > limit,
    canGoBack: start > 0,
    canGoOn: start + shown < count,
    positions: range(shown).map((slot) => slot - (shown - 1) / 2),
  };
}

export function rowWindowPageOffset(
  offset: number,
  count: number,
  direction: RowDirection,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
): number {
  return clampRowWindowOffset(
    clampRowWindowOffset(offset, count, limit) + direction * limit,
    count,
    limit,
  );
}

export function rowWindowSlotOffset(
  offset: number,
  count: number,
  direction: RowDirection,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
): number {
  return clampRowWindowOffset(clampRowWindowOffset(offset, count, limit) + direction, count, limit);
}

/** The nearest offset that shows the card. An index outside the row moves nothing. */
export function bringRowIndexIntoView(
  offset: number,
  count: number,
  index: number,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
): number {
  const start = clampRowWindowOffset(offset, count, limit);
  if (index < 0 || index >= count) return start;
  return clampRowWindowOffset(clamp(start, index - limit + 1, index), count, limit);
}

export function bringRowCardIdIntoView<Id>(
  offset: number,
  ids: readonly Id[],
  id: Id,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
): number {
  return bringRowIndexIntoView(offset, ids.length, ids.indexOf(id), limit);
}

const inEnglish = (first: number, last: number, count: number): string =>
  `${first}-${last} of ${count}`;

/** Such as "6-10 of 23". It is empty when the whole row fits. */
export function rowWindowRangeLabel(
  offset: number,
  count: number,
  limit = ROW_WINDOW_VISIBLE_LIMIT,
  say = inEnglish,
): string {
  const { start, end, overflows } = rowWindowLayout(offset, count, limit);
  return overflows ? say(start + 1, end, count) : "";
}
