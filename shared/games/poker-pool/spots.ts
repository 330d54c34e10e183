/** Where balls are put: the rack, the cue ball in hand, and balls that come back. */
import { at, best, range } from "#shared/lists.ts";
import { pick, type Random, shuffle } from "#shared/random/random.ts";
import { type Feel, feelOf } from "./feel.ts";
import { type Balls, rounded } from "./physics/solver.ts";
import {
  distance,
  FOOT_SPOT,
  HEAD_STRING,
  LENGTH,
  type Point,
  tableFor,
  WIDTH,
} from "./physics/table.ts";
import type { PoolState } from "./types.ts";

export const CUE = 0;
const MARGIN = 2;
const RACK_GAP = 2.4;
/** No two racks are quite alike, or one break that pots would pot every time. In tenths. */
const RACK_SLACK = 6;
const COURT_BALLS = [1, 11, 12, 13];
const COURT_PLACES = [4, 7, 8, 12];

/** Row by row from the apex. */
export function rackSpots({ ballSize }: Feel): Point[] {
  const pitch = ballSize + RACK_GAP;
  return range(5).flatMap((row) =>
    range(row + 1).map(
      (place): Point => [
        rounded(FOOT_SPOT[0] + (row * pitch * Math.sqrt(3)) / 2),
        rounded(FOOT_SPOT[1] + (place - row / 2) * pitch),
      ],
    ),
  );
}

export function rack(random: Random, feel: Feel): Balls {
  const spots = rackSpots(feel);
  const courts = shuffle(COURT_BALLS, random);
  const others = shuffle(
    range(16).filter((ball) => ball !== CUE && !COURT_BALLS.includes(ball)),
    random,
  );
  const order = spots.map((_, place) => (COURT_PLACES.includes(place) ? courts : others).pop());
  const nudged = (length: number): number =>
    rounded(length + (random.below(2 * RACK_SLACK + 1) - RACK_SLACK) / 10);
  return range(16).map((ball) => {
    if (ball === CUE) return tableFor(feel).headSpot;
    const [x, y] = at(spots, order.indexOf(ball));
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

const isFree = (point: Point, balls: Balls, { ballSize }: Feel): boolean =>
  balls.every((ball) => !ball || distance(ball, point) >= ballSize + MARGIN);

const onCloth = ([x, y]: Point, { ballSize }: Feel): boolean =>
  Math.min(x, y, LENGTH - x, WIDTH - y) >= ballSize / 2;

/** Where the cue ball may be put: behind the head string for a break, and otherwise anywhere. */
export type InHand = "behindString" | "anywhere";

export const isVacant = (point: Point, state: PoolState): boolean =>
  onCloth(point, feelOf(state)) &&
  (state.inHand === "anywhere" || point[0] <= HEAD_STRING) &&
  isFree(point, state.balls.with(CUE, null), feelOf(state));

/** Whether a ball's centre is past the line at which it would drop, or within `margin` of it. */
export const isOverPocket = ([x, y]: Point, feel: Feel, margin = feel.ballSize): boolean =>
  tableFor(feel).pockets.some((edge) => {
    const [dx, dy] = [x - edge.x, y - edge.y];
    return (
      dx * edge.nx + dy * edge.ny < margin && Math.abs(dx * edge.ny - dy * edge.nx) <= edge.reach
    );
  });

export const mayPlace = (point: Point, state: PoolState): boolean =>
  state.inHand !== null && isVacant(point, state) && !isOverPocket(point, feelOf(state));

const STEP = 10;

/** To the nearest centimetre. Fifteen balls cannot cover a square six balls wide. */
export function nearestFree(target: Point, balls: Balls, feel: Feel): Point {
  if (isFree(target, balls, feel)) return target;
  const reach = Math.ceil((3 * feel.ballSize) / STEP);
  const offsets = range(2 * reach + 1).map((index) => (index - reach) * STEP);
  const points = offsets.flatMap((x) => offsets.map((y): Point => [target[0] + x, target[1] + y]));
  const free = points.filter((point) => onCloth(point, feel) && isFree(point, balls, feel));
  return best(free, (point) => -distance(point, target));
}

export function returnSpot(balls: Balls, random: Random, feel: Feel): Point {
  const free = RETURN_SPOTS.filter((spot) => isFree(spot, balls, feel));
  return free.length > 0 ? pick(free, random) : nearestFree(FOOT_SPOT, balls, feel);
}

/** A table that holds only these balls, by number. */
export const lying = (balls: Readonly<Record<number, Point>>): Balls =>
  range(16).map((ball) => balls[ball] ?? null);
