import * as fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import {
  bringRowCardIdIntoView,
  bringRowIndexIntoView,
  clampRowWindowOffset,
  ROW_WINDOW_VISIBLE_LIMIT,
  rowWindowLayout,
  rowWindowPageOffset,
  rowWindowRangeLabel,
  rowWindowSlotOffset,
} from "#web/games/last-light/row-window.ts";

const rows = fc.record({
  offset: fc.oneof(fc.integer({ min: -20, max: 260 }), fc.double()),
  count: fc.nat(220),
  index: fc.integer({ min: -2, max: 225 }),
  limit: fc.constantFrom(3, ROW_WINDOW_VISIBLE_LIMIT),
});
const forRows = (check) => fc.assert(fc.property(rows, check), { seed: 1, numRuns: 1000 });
const legal = ({ count, limit }) => range(Math.max(0, count - limit) + 1);

test("every offset that comes out is legal", () =>
  forRows((row) => {
    const { offset, count, index, limit } = row;
    const results = [
      clampRowWindowOffset(offset, count, limit),
      rowWindowLayout(offset, count, limit).start,
      bringRowIndexIntoView(offset, count, index, limit),
      ...[-1, 1].flatMap((way) =>
        [rowWindowPageOffset, rowWindowSlotOffset].map((move) => move(offset, count, way, limit)),
      ),
    ];
    expect(legal(row)).toEqual(expect.arrayContaining(results));
  }));

test.each([rowWindowPageOffset, rowWindowSlotOffset])(
  "%o reaches every card, from either end",
  (move) =>
    forRows(({ count, limit }) => {
      for (const [from, way, more] of [
        [0, 1, "canGoOn"],
        [count, -1, "canGoBack"],
      ]) {
        const seen = new Set();
        for (let offset = from; ; offset = move(offset, count, way, limit)) {
          const window = rowWindowLayout(offset, count, limit);
          for (let index = window.start; index < window.end; index++) seen.add(index);
          if (!window[more]) break;
        }
        expect(seen.size).toBe(count);
      }
    }),
);

test("bringing a card into view moves the least", () =>
  forRows((row) => {
    const { offset, count, index, limit } = row;
    const from = clampRowWindowOffset(offset, count, limit);
    const showing = legal(row).filter(
      (start) => index >= start && index < Math.min(count, start + limit),
    );
    const nearest = showing.sort((a, b) => Math.abs(a - from) - Math.abs(b - from))[0] ?? from;
    const ids = range(count).map((each) => `id ${each}`);
    expect(bringRowCardIdIntoView(offset, ids, `id ${index}`, limit)).toBe(nearest);
  }));

test("five cards or fewer are centred with no label, and more have one", () => {
  expect(rowWindowLayout(0, 2)).toMatchObject({ overflows: false, positions: [-0.5, 0.5] });
  expect([
    rowWindowRangeLabel(0, 5),
    rowWindowRangeLabel(5, 23),
    rowWindowRangeLabel(99, 23),
  ]).toEqual(["", "6-10 of 23", "19-23 of 23"]);
});
