/**
 * A rolling ball, and when it next meets something.
 *
 * The cloth takes the same share of every ball's speed each second. So on a clock that slows down
 * with them, called `s` here, all balls move in straight lines at constant speed, and every meeting
 * is the root of a quadratic at worst. A real speed is the speed on that clock times
 * `1 - friction * s`. Only arithmetic and square roots are used, which every engine rounds alike.
 */
import type { Edge } from "./table.ts";

export const NEVER = Number.POSITIVE_INFINITY;

export class Ball {
  readonly number: number;
  /** Where its present course puts it at `s` = 0. */
  x: number;
  y: number;
  vx = 0;
  vy = 0;
  potted = false;
  /** Rises with each change of course, which puts other balls' forecasts of it out of date. */
  course = 0;

  constructor(number: number, x: number, y: number) {
    this.number = number;
    this.x = x;
    this.y = y;
  }

  get rolling(): boolean {
    return this.vx !== 0 || this.vy !== 0;
  }

  xAt(s: number): number {
    return this.x + this.vx * s;
  }

  yAt(s: number): number {
    return this.y + this.vy * s;
  }

  steer(s: number, vx: number, vy: number): void {
    this.x += (this.vx - vx) * s;
    this.y += (this.vy - vy) * s;
    this.vx = vx;
    this.vy = vy;
    this.course++;
  }
}

/** Below this, two things are sliding past each other and not closing. */
const GRAZE = 1e-6;

/** How soon a point at (x, y), moving at (vx, vy), comes within `radius` of the origin. */
export function untilWithin(x: number, y: number, vx: number, vy: number, radius: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= GRAZE) return NEVER;
  const gap = x * x + y * y - radius * radius;
  if (gap <= 0) return 0;
  const discriminant = closing * closing - (vx * vx + vy * vy) * gap;
  return discriminant <= 0 ? NEVER : gap / (closing + Math.sqrt(discriminant));
}

/** How soon a moving point crosses an edge from the cloth's side, within `reach` of its middle. */
export function untilEdge(
  x: number,
  y: number,
  vx: number,
  vy: number,
  edge: Edge,
  reach: number,
): number {
  const closing = -(vx * edge.nx + vy * edge.ny);
  if (closing <= GRAZE) return NEVER;
  const soon = Math.max(0, (x - edge.x) * edge.nx + (y - edge.y) * edge.ny) / closing;
  const along = (x + vx * soon - edge.x) * edge.ny - (y + vy * soon - edge.y) * edge.nx;
  return Math.abs(along) <= reach ? soon : NEVER;
}
