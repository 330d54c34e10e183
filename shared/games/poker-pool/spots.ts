/** Where balls are put: the rack, the cue ball in hand, and balls that come back. */
import { at, best, range } from "#shared/lists.ts";
import { pick, type Random, shuffle } from "#shared/random/random.ts";
import { type Feel, feelOf } from "./feel.ts";
import { type Balls, rounded } from "./physics/solver.ts";
import {
  DIAMETER,
  distance,
  FOOT_SPOT,
  HEAD_SPOT,
  HEAD_STRING,
  LENGTH,
  type Point,
  RADIUS,
  tableFor,
  WIDTH,
} from "./physics/table.ts";
import type { PoolState } from "./types.ts";

export const CUE = 0;
const MARGIN = 2;
const RACK_PITCH = DIAMETER + 2.4;
/** No two racks are quite alike, or one break that pots would pot every time. In tenths. */
const RACK_SLACK = 6;
const COURT_BALLS = [1, 11, 12, 13];
const COURT_PLACES = [4, 7, 8, 12];

/** Row by row from the apex. */
export const RACK: readonly Point[] = range(5).flatMap((row) =>
  range(row + 1).map(
    (place): Point => [
      rounded(FOOT_SPOT[0] + (row * RACK_PITCH * Math.sqrt(3)) / 2),
      rounded(FOOT_SPOT[1] + (place - row / 2) * RACK_PITCH),
    ],
  ),
);

export function rack(random: Random): Balls {
  const courts = shuffle(COURT_BALLS, random);
  const others = shuffle(
    range(16).filter((ball) => ball !== CUE && !COURT_BALLS.includes(ball)),
    random,
  );
  const order = RACK.map((_, place) => (COURT_PLACES.includes(place) ? courts : others).pop());
  const nudged = (length: number): number =>
    rounded(length + (random.below(2 * RACK_SLACK + 1) - RACK_SLACK) / 10);
  return range(16).map((ball) => {
    if (ball === CUE) return HEAD_SPOT;
    const [x, y] = at(RACK, order.indexOf(ball));
    return [nudged(x), nudged(y)];
  });
}

export const RETURN_SPOTS: readonly Point[] = [
  [25, 15],
  [50, 12],
  [75, 15],
  [20, 50],
  [50, 50],
  [80, 50],
  [25, 85],
  [50, 88],
  [75, 85],
].map(([along = 0, across = 0]) => [(along * LENGTH) / 100, (across * WIDTH) / 100]);

const isFree = (point: Point, balls: Balls): boolean =>
  balls.every((ball) => !ball || distance(ball, point) >= DIAMETER + MARGIN);

const onCloth = ([x, y]: Point): boolean =>
  x >= RADIUS && x <= LENGTH - RADIUS && y >= RADIUS && y <= WIDTH - RADIUS;

/** Where the cue ball may be put: behind the head string for a break, and otherwise anywhere. */
export type InHand = "behindString" | "anywhere";

export const isVacant = (point: Point, balls: Balls, inHand: InHand): boolean =>
  onCloth(point) &&
  (inHand === "anywhere" || point[0] <= HEAD_STRING) &&
  isFree(point, balls.with(CUE, null));

/** Whether a ball's centre is past the line at which it would drop, or within `margin` of it. */
export const isOverPocket = ([x, y]: Point, feel: Feel, margin = DIAMETER): boolean =>
  tableFor(feel).pockets.some((edge) => {
    const [dx, dy] = [x - edge.x, y - edge.y];
    return (
      dx * edge.nx + dy * edge.ny < margin && Math.abs(dx * edge.ny - dy * edge.nx) <= edge.reach
    );
  });

export const mayPlace = (point: Point, match: PoolState): boolean =>
  match.inHand !== null &&
  isVacant(point, match.balls, match.inHand) &&
  !isOverPocket(point, feelOf(match));

const STEP = 10;

/** To the nearest centimetre. Fifteen balls cannot cover a square six balls wide. */
export function nearestFree(target: Point, balls: Balls): Point {
  if (isFree(target, balls)) return target;
  const reach = Math.ceil((3 * DIAMETER) / STEP);
  const offsets = range(2 * reach + 1).map((index) => (index - reach) * STEP);
  const points = offsets.flatMap((x) => offsets.map((y): Point => [target[0] + x, target[1] + y]));
  const free = points.filter((point) => onCloth(point) && isFree(point, balls));
  return best(free, (point) => -distance(point, target));
}

export function returnSpot(balls: Balls, random: Random): Point {
  const free = RETURN_SPOTS.filter((spot) => isFree(spot, balls));
  return free.length > 0 ? pick(free, random) : nearestFree(FOOT_SPOT, balls);
}
