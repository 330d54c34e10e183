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

interface Arrangement {
  rows: Rows;
  scale: Scale;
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
/** The others' cards are at most this wide, beside the player's own. */
const OTHERS_SHARE = 0.82;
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

const scaleOf = (own: number, other: number): Scale => ({
  own,
  other,
  piles: Math.max(Math.min(own, TOUCH_TARGET), Math.round(own * 0.86)),
});

/** A pixel is worth most to a small card, and the player's own must be large enough to touch. */
function meritOf(own: number, other: number): number {
  const ease = (width: number): number => width / (width + 70);
  return ease(own) * ease(other) * (own >= TOUCH_TARGET ? 100 : 1);
}

/** Every way to seat the table, and how much it is liked. */
const seatingsOf = (seats: number, { width }: Size): { rows: Rows; liking: number }[] =>
  PLANS.flatMap((plan) =>
    (["piles", "stacked piles"] as const).flatMap((piles) => {
      const rows = fill(plan.rows, seats, piles);
      const liking = plan === FLANKED && width < FLANKED_WIDTH ? 1 : plan.liking;
      return rows ? [{ rows, liking: liking * (piles === "piles" ? 1 : 0.85) }] : [];
    }),
  );

/**
 * A staircase search, in each seating: the others' cards grow until they would beat the best so far,
 * and the player's own shrink until they all fit.
 */
export function arrange(seats: number, size: Size): Arrangement {
  const seatings = seatingsOf(seats, size);
  let leader: Arrangement | null = null;
  let record = 0;
  for (const { rows, liking } of seatings) {
    let [own, other] = [WIDEST, NARROWEST];
    while (other <= Math.round(own * OTHERS_SHARE)) {
      const merit = meritOf(own, other) * liking;
      if (merit <= record) other++;
      else if (excess(rows, scaleOf(own, other), size) > 0) own -= 2;
      else [leader, record] = [{ rows, scale: scaleOf(own, other) }, merit];
    }
  }
  if (leader) return leader;
  // Where nothing fits, as in a window being dragged shut, the table is cropped.
  const scale = scaleOf(NARROWEST, NARROWEST);
  return { rows: best(seatings, ({ rows }) => -excess(rows, scale, size)).rows, scale };
}
