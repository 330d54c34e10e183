/** Rolls a shot to its end, from one contact to the next. `ball.ts` explains its clock. */

import { at } from "#shared/lists.ts";
import type { Feel } from "../feel.ts";
import { Ball, NEVER, untilEdge, untilWithin } from "./ball.ts";
import { type Spin, Spinning } from "./spin.ts";
import { JAW, lengthOf, type Point, type PoolTable, tableFor } from "./table.ts";

/** By number, with the cue ball first. A ball that is off the table is null. */
export type Balls = readonly (Point | null)[];

export interface Stroke {
  /** Where the cue ball goes. Its length is the power. */
  vector: Point;
  spin?: Spin;
}

export interface Pot {
  ball: number;
  pocket: number;
}

export interface Roll {
  balls: (Point | null)[];
  /** In the order in which they dropped. */
  pots: Pot[];
  /** How many object balls reached a rail. */
  railed: number;
  events: number;
}

type Kind = "struck" | "ball" | "cushion" | "jaw" | "drawn" | "curve" | "pocket" | "stop";

/** Hears of each ball just after it changes course. `other` is the ball or pocket that it met. */
export type Observer = (kind: Kind, s: number, ball: Ball, other: number, impact: number) => void;

/** Far more than any shot takes. Balls that are still rolling then stop where they are. */
export const MAX_EVENTS = 3000;
/** Balls meet this far apart, so that rounding their resting places never makes them overlap. */
const SKIN = 0.5;
/** A capture zone ignores a ball that comes at its pocket more sideways than this cosine. */
const HEADING_IN = 0.45;

/** What a ball will meet next, if nothing changes. */
class Forecast {
  s = NEVER;
  kind: Kind = "stop";
  other = 0;
  /** The other ball's course when this was worked out. */
  course = 0;

  offer(s: number, kind: Kind, other: number, course = 0): void {
    if (s >= this.s) return;
    this.s = s;
    this.kind = kind;
    this.other = other;
    this.course = course;
  }
}

function forecastStop(next: Forecast, { vx, vy }: Ball, s: number, feel: Feel): void {
  next.offer(Math.max(s, (1 - feel.stopSpeed / lengthOf(vx, vy)) / feel.friction), "stop", 0);
}

function forecastTable(next: Forecast, ball: Ball, s: number, table: PoolTable): void {
  const { vx, vy } = ball;
  const x = ball.xAt(s);
  const y = ball.yAt(s);
  const speed = lengthOf(vx, vy);
  let index = 0;
  for (const edge of table.cushions)
    next.offer(s + untilEdge(x, y, vx, vy, edge, edge.reach), "cushion", index++);
  index = 0;
  for (const jaw of table.jaws)
    next.offer(s + untilWithin(x - jaw[0], y - jaw[1], vx, vy, table.radius + JAW), "jaw", index++);
  index = 0;
  for (const edge of table.pockets) {
    const drop = untilEdge(x, y, vx, vy, edge, edge.reach);
    next.offer(s + drop, "pocket", index);
    if (drop < NEVER && -(vx * edge.nx + vy * edge.ny) > HEADING_IN * speed) {
      const zone = untilWithin(x - edge.x, y - edge.y, vx, vy, table.zone);
      const onTarget = untilEdge(x, y, vx, vy, edge, table.mouth / 2) < NEVER;
      if (onTarget && zone * speed > SKIN) next.offer(s + zone, "drawn", index);
    }
    index++;
  }
}

/** The cue ball's speed for a power from 0 to 1. */
export function speedOf(power: number, feel: Feel): number {
  const curve = feel.powerCurve;
  return feel.power * power * (1 - curve + curve * power);
}

/** To a tenth of a millimetre. Adding 0 avoids a negative zero, which JSON would lose. */
export const rounded = (length: number): number => Math.round(length * 10) / 10 + 0;

export function roll(start: Balls, { vector, spin }: Stroke, feel: Feel, observe?: Observer): Roll {
  const table = tableFor(feel);
  const balls = start.flatMap((point, number) =>
    point ? new Ball(number, point[0], point[1]) : [],
  );
  const cue = at(balls, 0);
  const spinning = spin && new Spinning(cue, spin, feel);
  const forecasts = balls.map(() => new Forecast());
  const pots: Pot[] = [];
  const railed = new Set<number>();
  let s = 0;

  function forecast(index: number): void {
    const ball = at(balls, index);
    const next = at(forecasts, index);
    next.s = NEVER;
    if (ball.potted) return;
    // Draw takes a ball through a standstill, so it does not stop while its spin is at work.
    if (ball === cue && spinning?.bending) next.offer(spinning.nextBend, "curve", 0);
    else if (ball.rolling) forecastStop(next, ball, s, feel);
    if (ball.rolling) forecastTable(next, ball, s, table);
    let place = 0;
    for (const other of balls) {
      const vx = ball.vx - other.vx;
      const vy = ball.vy - other.vy;
      if (!other.potted && (vx !== 0 || vy !== 0)) {
        const soon = untilWithin(
          ball.x - other.x + vx * s,
          ball.y - other.y + vy * s,
          vx,
          vy,
          table.diameter + SKIN,
        );
        next.offer(s + soon, "ball", place, other.course);
      }
      place++;
    }
  }

  /** Gives the speed at which the ball met the surface whose normal is (x, y). */
  function rebound(ball: Ball, x: number, y: number, other?: Ball): number {
    const length = lengthOf(x, y);
    const nx = x / length;
    const ny = y / length;
    const impact = ((other?.vx ?? 0) - ball.vx) * nx + ((other?.vy ?? 0) - ball.vy) * ny;
    // A touch too soft to set a resting ball rolling would repeat without end, so it glances off.
    const soft = impact * (1 - feel.friction * s) < feel.stopSpeed;
    const full = other ? (1 + feel.ballBounce) / 2 : 1 + feel.cushionBounce;
    const glances = other && soft && ball.rolling !== other.rolling;
    const own = impact * (glances ? 2 * Number(ball.rolling) : full);
    const others = glances ? 2 * impact - own : own;
    if (ball === cue || other === cue) spinning?.touch(s);
    ball.steer(s, ball.vx + own * nx, ball.vy + own * ny);
    other?.steer(s, other.vx - others * nx, other.vy - others * ny);
    if (!other && ball === cue) spinning?.leaveRail(s, nx, ny, impact);
    else if (!other) railed.add(ball.number);
    return impact;
  }

  function meet(ball: Ball, { kind, other }: Forecast): void {
    const x = ball.xAt(s);
    const y = ball.yAt(s);
    let impact = lengthOf(ball.vx, ball.vy);
    const struck = kind === "ball" ? at(balls, other) : undefined;
    if (struck) impact = rebound(ball, x - struck.xAt(s), y - struck.yAt(s), struck);
    else if (kind === "cushion") {
      const { nx, ny } = at(table.cushions, other);
      impact = rebound(ball, nx, ny);
    } else if (kind === "jaw") {
      const jaw = at(table.jaws, other);
      impact = rebound(ball, x - jaw[0], y - jaw[1]);
    } else if (kind === "drawn") {
      const pocket = at(table.pockets, other);
      const scale = impact / lengthOf(pocket.x - x, pocket.y - y);
      ball.steer(s, (pocket.x - x) * scale, (pocket.y - y) * scale);
    } else if (kind === "curve") spinning?.bend(s);
    else {
      ball.steer(s, 0, 0);
      ball.potted = kind === "pocket";
      if (ball.potted) pots.push({ ball: ball.number, pocket: other });
    }
    impact *= 1 - feel.friction * s;
    observe?.(kind, s, ball, struck?.number ?? other, impact);
    if (struck) observe?.(kind, s, struck, ball.number, impact);
  }

  const power = lengthOf(vector[0], vector[1]);
  const speed = speedOf(power, feel);
  cue.steer(0, (vector[0] / power) * speed, (vector[1] / power) * speed);
  observe?.("struck", 0, cue, 0, speed);
  forecast(0);

  let events = 0;
  while (events < MAX_EVENTS) {
    let index = 0;
    let next = at(forecasts, 0);
    for (let each = 1; each < forecasts.length; each++) {
      const rival = forecasts[each];
      if (rival && rival.s < next.s) {
        next = rival;
        index = each;
      }
    }
    if (next.s === NEVER) break;
    s = next.s;
    if (next.kind !== "ball" || at(balls, next.other).course === next.course) {
      events++;
      meet(at(balls, index), next);
      if (next.kind === "ball") forecast(next.other);
    }
    forecast(index);
  }

  const end: (Point | null)[] = start.map(() => null);
  for (const ball of balls)
    if (!ball.potted) end[ball.number] = [rounded(ball.xAt(s)), rounded(ball.yAt(s))];
  return { balls: end, pots, railed: railed.size, events };
}
