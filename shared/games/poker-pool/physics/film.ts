/** A shot in real time, for animation and for the aiming guide. */

import { at } from "#shared/lists.ts";
import type { Feel } from "../feel.ts";
import { type Balls, type Observer, roll, type Stroke } from "./solver.ts";
import { distance, type Point, towards } from "./table.ts";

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

export function film(balls: Balls, stroke: Stroke, feel: Feel): Film {
  const { friction } = feel;
  const paths = balls.map((): Waypoint[] => []);
  let seconds = 0;
  roll(balls, stroke, feel, (kind, s, ball, other, impact) => {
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

export interface Pose {
  point: Point;
  rolled: number;
  /** The way that it is going, or last went, in radians. */
  heading: number;
  /** Once its centre has crossed a pocket's edge at `point`: which, how long ago, and how fast. */
  drop: { pocket: number; seconds: number; speed: number } | null;
}

/** Null before the ball moves. */
export function poseAt(shot: Film, ball: number, seconds: number): Pose | null {
  const leg = legAt(shot, ball, seconds);
  if (!leg) return null;
  const { from, to, share } = leg;
  const [x, y] = (to === from ? (at(shot.paths, ball).at(-2) ?? from) : from).point;
  return {
    point: towards(from.point, to.point, share),
    rolled: from.rolled + (to.rolled - from.rolled) * share,
    heading: Math.atan2(to.point[1] - y, to.point[0] - x),
    drop:
      from.kind === "pocket"
        ? { pocket: from.other, seconds: seconds - from.seconds, speed: from.impact }
        : null,
  };
}

const CONTACTS = ["struck", "ball", "cushion", "jaw", "pocket"] as const;

export interface Contact {
  kind: (typeof CONTACTS)[number];
  seconds: number;
  point: Point;
  /** From 0 for the lightest touch to 1 for a break. */
  force: number;
}

/** The closing speed, each second, of a contact at full force. */
const HARDEST = 6000;

/** In order of time. Two balls that meet make one. */
export const contactsOf = ({ paths }: Film): Contact[] =>
  paths
    .flatMap((path, ball) =>
      path.flatMap(({ seconds, point, other, impact, ...waypoint }) => {
        const kind = CONTACTS.find((each) => each === waypoint.kind);
        if (!kind || (kind === "ball" && other < ball)) return [];
        return { kind, seconds, point, force: Math.min(1, impact / HARDEST) };
      }),
    )
    .sort((a, b) => a.seconds - b.seconds);
