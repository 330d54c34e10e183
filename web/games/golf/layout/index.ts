/** Where everything on a Golf table lies, from the seats, the viewer and the room that there is. */
import type { Seat } from "#shared/games/game.ts";
import { at, range, sum } from "#shared/lists.ts";
import type { Point, Size } from "#web/stage/geometry.ts";
import type { LeastSizes } from "#web/stage/least.ts";
import { arrange, type Block, heightOf, sizeOf, widthOf } from "./arrangement.ts";
import { layPiles, laySeat, type PilesLayout, type SeatLayout } from "./blocks.ts";

export interface Layout extends PilesLayout {
  /** By seat. */
  seats: SeatLayout[];
}

export const LEAST: LeastSizes = [
  { width: 320, height: 416 },
  { width: 360, height: 400 },
  { width: 480, height: 320 },
];

/** Spaces things out along a length: evenly, but with half as much at the ends as between. */
function spread(lengths: readonly number[], room: number): number[] {
  const share = (room - sum(lengths)) / lengths.length;
  const step = Math.min(share, Math.max(...lengths) * 0.6);
  let start = (room - sum(lengths) - step * (lengths.length - 1)) / 2;
  return lengths.map((length) => {
    const here = Math.round(start);
    start += length + step;
    return here;
  });
}

export function layOut(seats: number, bottom: Seat, size: Size): Layout {
  const { rows, scale } = arrange(seats, size);
  const heights = rows.map((row) => heightOf(row, scale));
  const tops = spread(heights, size.height);
  const corners = new Map<Block, Point>();
  rows.forEach((row, line) => {
    const widths = row.map((block) => widthOf([block], scale));
    const lefts = spread(widths, size.width);
    row.forEach((block, index) => {
      const { width, height } = sizeOf(block, scale);
      const x = at(lefts, index);
      // A seat at the side moves up beside the row above, if that leaves it room, to form a ring.
      const above = rows[line - 1];
      const clear = above?.length === 1 ? (size.width - widthOf(above, scale)) / 2 : 0;
      const beside = row.length === 3 && (x + width < clear || size.width - x < clear);
      const top = at(tops, beside && line > 1 ? line - 1 : line);
      const foot = at(tops, line) + at(heights, line);
      corners.set(block, { x, y: Math.round((top + foot - height) / 2) });
    });
  });

  const cornerOf = (block: Block): Point => corners.get(block) ?? { x: 0, y: 0 };
  const stacked = corners.has("stacked piles");
  return {
    ...layPiles(cornerOf(stacked ? "stacked piles" : "piles"), scale.piles, stacked),
    seats: range(seats).map((seat) => {
      const place = (seat - bottom + seats) % seats;
      return laySeat(cornerOf(place), place === 0 ? scale.own : scale.other, place === 0);
    }),
  };
}
