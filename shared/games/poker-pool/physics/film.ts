/** A shot in real time, for animation and for the aim preview. */

import { at } from "#shared/lists.ts";
import type { Feel } from "../feel.ts";
import { type Balls, type Observer, roll } from "./solver.ts";
import { distance, type Point } from "./table.ts";

/** A point at which a ball changed course. Between two of them it rolls straight. */
export interface Waypoint {
  kind: Parameters<Observer>[0];
  s: number;
  seconds: number;
  point: Point;
  other: number;
  impact: number;
  /** How far the ball has rolled by then. */
  rolled: number;
}

export interface Film {
  /** By ball. One that never moves has none. */
  paths: Waypoint[][];
  seconds: number;
  friction: number;
}

export function film(balls: Balls, shot: Point, feel: Feel): Film {
  const { friction } = feel;
  const paths = balls.map((): Waypoint[] => []);
  let seconds = 0;
  roll(balls, shot, feel, (kind, s, ball, other, impact) => {
    const path = at(paths, ball.number);
    const last = path.at(-1);
    const point: Point = [ball.xAt(s), ball.yAt(s)];
    const rolled = last ? last.rolled + distance(last.point, point) : 0;
    seconds = -Math.log(1 - friction * s) / friction;
    path.push({ kind, s, seconds, point, other, impact, rolled });
  });
  return { paths, seconds, friction };
}

interface Leg {
  from: Waypoint;
  to: Waypoint;
  share: number;
}

/** The stretch of its path that a ball is on at a time, and how far along. Null before it moves. */
export function legAt({ paths, friction }: Film, ball: number, seconds: number): Leg | null {
  const path = at(paths, ball);
  const index = path.findLastIndex((waypoint) => waypoint.seconds <= seconds);
  const from = path[index];
  if (!from) return null;
  const to = path[index + 1] ?? from;
  const s = (1 - Math.exp(-friction * seconds)) / friction;
  return { from, to, share: to === from ? 1 : (s - from.s) / (to.s - from.s) };
}
