/** Cuts a rectangle into rows or columns. */
import { at, sum } from "#shared/lists.ts";
import { around, centreOf, type Rect } from "./geometry.ts";

/** A strip with this length shares whatever the others leave. One of length 0 takes no gap. */
export const REST = -1;

type Lengths<Name extends string> = Record<Name, number>;

function cut<Name extends string>(
  whole: number,
  gap: number,
  lengths: Lengths<Name>,
  place: (start: number, length: number) => Rect,
): (name: Name) => Rect {
  const wanted = Object.values<number>(lengths);
  const fixed = wanted.filter((length) => length > 0);
  const open = wanted.filter((length) => length === REST).length;
  const share = Math.max(1, (whole - sum(fixed) - gap * (fixed.length + open - 1)) / open);
  const given = wanted.map((length) => (length === REST ? share : length));
  return (name) => {
    const index = Object.keys(lengths).indexOf(name);
    const before = given.slice(0, index).filter((length) => length > 0);
    return place(sum(before) + gap * before.length, at(given, index));
  };
}

export const rows = <Name extends string>(
  box: Rect,
  gap: number,
  heights: Lengths<Name>,
): ((name: Name) => Rect) =>
  cut(box.height, gap, heights, (start, height) => ({ ...box, y: box.y + start, height }));

export const columns = <Name extends string>(
  box: Rect,
  gap: number,
  widths: Lengths<Name>,
): ((name: Name) => Rect) =>
  cut(box.width, gap, widths, (start, width) => ({ ...box, x: box.x + start, width }));

/** The middle of a box, no larger than this. */
export const within = (box: Rect, width: number, height = box.height): Rect =>
  around(centreOf(box), {
    width: Math.min(width, box.width),
    height: Math.min(height, box.height),
  });
