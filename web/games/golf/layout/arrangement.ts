/** Chooses how seats and piles share the table, and how large their cards can be. */
import type { Seat } from "#shared/games/game.ts";
import { best, range, sum } from "#shared/lists.ts";
import type { Size } from "#web/stage/geometry.ts";
import { pilesSize, seatSize } from "./blocks.ts";

/** A seat is counted clockwise from the one at the bottom, which is 0. */
export type Block = Seat | "piles" | "stacked piles";
type Rows = Block[][];

/** Card widths. */
export interface Scale {
  own: number;
  other: number;
  piles: number;
}

/** Any narrower, and neighbours on either side read as one row with the player's own cards. */
const FLANKED_WIDTH = 560;
const FLANKED = { rows: [["piles"], ["left", "own", "right"]], liking: 1.4 } as const;

/** The rows under the top one, which takes the opponents who are not seated `left` or `right`. */
const PLANS = [
  { rows: [["piles"], ["own"]], liking: 1.2 },
  { rows: [["left", "right"], ["piles"], ["own"]], liking: 1.2 },
  { rows: [["left", "piles", "right"], ["own"]], liking: 1.3 },
  FLANKED,
  { rows: [["piles", "own"]], liking: 0.92 },
  {
    rows: [
      ["left", "right"],
      ["piles", "own"],
    ],
    liking: 1,
  },
  { rows: [["left", "piles", "own"]], liking: 1 },
  { rows: [["left", "piles", "own", "right"]], liking: 1 },
] as const;

const TOUCH_TARGET = 44;
const WIDEST = 112;
const NARROWEST = 10;
/** Spare height, so that glows are not cut off by the bars. */
const EDGE = 8;

/** The least room between blocks, which must read as wider than that between a grid's cards. */
const gapOf = ({ other }: Scale): number => Math.max(8, Math.round(other * 0.55 - 6));

export function sizeOf(block: Block, scale: Scale): Size {
  if (typeof block === "string") return pilesSize(scale.piles, block === "stacked piles");
  return seatSize(block === 0 ? scale.own : scale.other, block === 0);
}

export const heightOf = (row: Block[], scale: Scale): number =>
  Math.max(...row.map((block) => sizeOf(block, scale).height));

export const widthOf = (row: Block[], scale: Scale): number =>
  sum(row.map((block) => sizeOf(block, scale).width));

/** Seats go clockwise: up the left side, along the top and down the right side. */
function fill(plan: readonly (readonly string[])[], seats: number, piles: Block): Rows | null {
  const count = (side: string): number => plan.flat().filter((place) => place === side).length;
  const onTop = seats - 1 - count("left") - count("right");
  if (onTop < 0) return null;
  let left = count("left");
  const top = range(onTop).map((index) => left + 1 + index);
  let right = left + onTop + 1;
  const rows = plan.map((row) =>
    row.map((place): Block => {
      if (place === "left") return left--;
      if (place === "right") return right++;
      return place === "own" ? 0 : piles;
    }),
  );
  return onTop > 0 ? [top, ...rows] : rows;
}

/** How far the rows stick out of the table, in pixels. They fit at 0 or less. */
function excess(rows: Rows, scale: Scale, { width, height }: Size): number {
  const gap = gapOf(scale);
  const tall = sum(rows.map((row) => heightOf(row, scale) + gap * 0.7)) + EDGE - height;
  const wide = Math.max(...rows.map((row) => widthOf(row, scale) + gap * row.length)) - width;
  return Math.max(tall, wide);
}

/** For each size of the player's own cards, the largest cards that the others can then have. */
function scalesFor(rows: Rows, size: Size): Scale[] {
  const scales: Scale[] = [];
  let other = NARROWEST;
  for (let own = WIDEST; own >= NARROWEST; own -= 2) {
    const piles = Math.max(Math.min(own, TOUCH_TARGET), Math.round(own * 0.86));
    if (excess(rows, { own, other: Math.min(other, own), piles }, size) > 0) continue;
    const most = Math.round(own * 0.82);
    other = Math.min(other, most);
    while (other < most && excess(rows, { own, other: other + 1, piles }, size) <= 0) other++;
    scales.push({ own, other, piles });
    // From here on, all the cards would shrink together.
    if (other === most) break;
  }
  return scales;
}

/** A pixel is worth most to a small card, and the player's own must be large enough to touch. */
function meritOf({ own, other }: Scale): number {
  const ease = (width: number): number => width / (width + 70);
  return ease(own) * ease(other) * (own >= TOUCH_TARGET ? 100 : 1);
}

export function arrange(seats: number, size: Size): { rows: Rows; scale: Scale } {
  const choices = PLANS.flatMap((plan) =>
    (["piles", "stacked piles"] as const).flatMap((piles) => {
      const rows = fill(plan.rows, seats, piles);
      if (!rows) return [];
      const crowded = plan === FLANKED && size.width < FLANKED_WIDTH;
      const liking = (crowded ? 1 : plan.liking) * (piles === "piles" ? 1 : 0.85);
      // Where nothing fits, as in a window being dragged shut, the table is cropped.
      const least = { own: NARROWEST, other: NARROWEST, piles: NARROWEST };
      const scales = scalesFor(rows, size);
      if (scales.length === 0) return [{ rows, scale: least, merit: -excess(rows, least, size) }];
      return scales.map((scale) => ({
        rows,
        scale,
        merit: meritOf(scale) * liking,
      }));
    }),
  );
  return best(choices, ({ merit }) => merit);
}
