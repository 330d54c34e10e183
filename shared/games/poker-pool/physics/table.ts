/** The shape of the table. The head is at x = 0, and pockets count clockwise from the origin. */
import type { Feel } from "../feel.ts";

export type Point = readonly [x: number, y: number];

export const LENGTH = 2000;
export const WIDTH = 1000;
export const HEAD_STRING = LENGTH / 4;
export const FOOT_SPOT: Point = [(LENGTH * 3) / 4, WIDTH / 2];
/** The radius to which each end of a cushion is rounded. */
export const JAW = 20;

/** A straight edge for a ball's centre: its middle, the normal towards the cloth, and its reach. */
export interface Edge {
  x: number;
  y: number;
  nx: number;
  ny: number;
  reach: number;
}

export interface PoolTable {
  /** Of a ball. */
  diameter: number;
  radius: number;
  headSpot: Point;
  cushions: Edge[];
  /** The centres of the jaws: each cushion's two in turn. */
  jaws: Point[];
  /** A ball drops when its centre crosses one of these. */
  pockets: Edge[];
  mouth: number;
  /** The radius of the capture zone round the middle of each pocket's edge. */
  zone: number;
}

const edge = (x: number, y: number, nx: number, ny: number, reach: number): Edge => ({
  x,
  y,
  nx,
  ny,
  reach,
});

function build({ pocketSize, capture, ballSize: diameter }: Feel): PoolTable {
  const radius = diameter / 2;
  const mouth = 2 * diameter * pocketSize;
  const half = mouth / 2 + JAW;
  const corner = half * Math.SQRT2 - JAW;
  const [from, to] = [corner, LENGTH / 2 - half];
  const [middle, reach] = [(from + to) / 2, (to - from) / 2];
  const cushions = [
    edge(middle, radius, 0, 1, reach),
    edge(LENGTH - middle, radius, 0, 1, reach),
    edge(LENGTH - radius, WIDTH / 2, -1, 0, WIDTH / 2 - corner),
    edge(LENGTH - middle, WIDTH - radius, 0, -1, reach),
    edge(middle, WIDTH - radius, 0, -1, reach),
    edge(radius, WIDTH / 2, 1, 0, WIDTH / 2 - corner),
  ];
  const jaws = cushions.flatMap(({ x, y, nx, ny, reach: along }) =>
    [-along, along].map(
      (end): Point => [x - nx * (radius + JAW) + ny * end, y - ny * (radius + JAW) - nx * end],
    ),
  );
  // Each edge runs into both its jaws, so that no ball can slip round it.
  const lip = (corner - JAW) / 2 - radius * 0.7;
  const slant = Math.SQRT1_2;
  const pockets = [
    edge(lip, lip, slant, slant, half),
    edge(LENGTH / 2, 0, 0, 1, half),
    edge(LENGTH - lip, lip, -slant, slant, half),
    edge(LENGTH - lip, WIDTH - lip, -slant, -slant, half),
    edge(LENGTH / 2, WIDTH, 0, -1, half),
    edge(lip, WIDTH - lip, slant, -slant, half),
  ];
  const headSpot: Point = [HEAD_STRING - diameter, WIDTH / 2];
  return { diameter, radius, headSpot, cushions, jaws, pockets, mouth, zone: capture * diameter };
}

const built = new WeakMap<Feel, PoolTable>();

export function tableFor(feel: Feel): PoolTable {
  const table = built.get(feel) ?? build(feel);
  built.set(feel, table);
  return table;
}

/** `Math.hypot` may round differently from one engine to the next; a square root may not. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => lengthOf(a[0] - b[0], a[1] - b[1]);

export const towards = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];
