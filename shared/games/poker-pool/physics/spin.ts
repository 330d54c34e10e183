/**
 * The cue ball's spin. Until the ball touches something, spin only fades, so it never spoils an aim.
 *
 * Follow and draw are a flywheel. A contact changes the ball's velocity and not the flywheel's, and
 * the cloth then drags the two to their weighted mean. A sphere's flywheel weighs 2/5 of it, which
 * gives a rolling ball the textbook's 5/7 of its new velocity and 2/7 of its old. Less spin is a
 * lighter flywheel, so a shot with little is close to one with none. The drag comes in a few equal
 * steps, between which the ball rolls straight, as the solver needs.
 *
 * Side turns the ball as it leaves a rail, and adds no speed.
 */
import type { Feel } from "../feel.ts";
import type { Ball } from "./ball.ts";
import { lengthOf } from "./table.ts";

/** Within the unit circle. Above 0, `side` is right and `top` is follow. */
export type Spin = readonly [side: number, top: number];

export const NO_SPIN: Spin = [0, 0];

/** The nearest legal spin, in hundredths. Adding 0 avoids a negative zero, which JSON would lose. */
export function limitSpin([side, top]: Spin): Spin {
  const scale = 100 / Math.max(1, lengthOf(side, top));
  const short = (part: number): number => Math.trunc(part * scale * (1 + 1e-9)) / 100 + 0;
  return [short(side), short(top)];
}

const SPHERE = 2 / 5;
const BENDS = 6;
/** How hard the cloth drags a sliding ball, in millimetres a second, each second. */
const GRIP = 6000;
/** The share of its side that a ball keeps after a rail. */
const SIDE_KEPT = 0.5;

export class Spinning {
  /** When the path next bends, while it is `bending`. */
  nextBend = 0;

  readonly #ball: Ball;
  readonly #feel: Feel;
  #side: number;
  /** Until the first contact, which turns it into the flywheel. */
  #top: number;
  #travelled = 0;
  /** Where the ball was last touched. */
  #x: number;
  #y: number;
  /** The flywheel's velocity, and the weight of it that each bend gives to the ball. */
  #vx = 0;
  #vy = 0;
  #weight = 0;
  #bendsLeft = 0;
  #bendSeconds = 0;

  constructor(ball: Ball, [side, top]: Spin, feel: Feel) {
    this.#ball = ball;
    this.#feel = feel;
    this.#side = side;
    this.#top = top * feel.spin;
    this.#x = ball.x;
    this.#y = ball.y;
  }

  get bending(): boolean {
    return this.#bendsLeft > 0;
  }

  get #unfaded(): number {
    return Math.max(0, 1 - this.#travelled / this.#feel.spinFade);
  }

  /** Called as the ball meets a ball or a rail, before it rebounds. */
  touch(s: number): void {
    const ball = this.#ball;
    const x = ball.xAt(s);
    const y = ball.yAt(s);
    this.#travelled += lengthOf(x - this.#x, y - this.#y);
    this.#x = x;
    this.#y = y;
    const top = this.#top * this.#unfaded;
    this.#top = 0;
    if (top === 0) return;
    this.#vx = ball.vx * Math.sign(top);
    this.#vy = ball.vy * Math.sign(top);
    this.#weight = (SPHERE * Math.abs(top)) / BENDS;
    this.#bendsLeft = BENDS;
    const speed = lengthOf(ball.vx, ball.vy) * (1 - this.#feel.friction * s);
    this.#bendSeconds = (speed * this.#weight) / GRIP;
    this.#schedule(s);
  }

  /** Called once it has rebounded from a rail whose normal is (nx, ny), met at the speed `impact`. */
  leaveRail(s: number, nx: number, ny: number, impact: number): void {
    // The cushion's nose takes the spin that points across it, or follow would pin the ball there.
    const across = this.#vx * nx + this.#vy * ny;
    this.#vx -= across * nx;
    this.#vy -= across * ny;

    const kick = this.#side * this.#unfaded * this.#feel.sideGrip * impact;
    this.#side *= SIDE_KEPT;
    if (kick === 0) return;
    const ball = this.#ball;
    const vx = ball.vx + kick * ny;
    const vy = ball.vy - kick * nx;
    const scale = lengthOf(ball.vx, ball.vy) / lengthOf(vx, vy);
    ball.steer(s, vx * scale, vy * scale);
  }

  bend(s: number): void {
    const ball = this.#ball;
    this.#bendsLeft--;
    const share = this.#weight / (1 + this.#weight * (BENDS - this.#bendsLeft));
    ball.steer(s, ball.vx + (this.#vx - ball.vx) * share, ball.vy + (this.#vy - ball.vy) * share);
    this.#schedule(s);
  }

  /** Real seconds become the solver's by a ratio, since engines may round an exponential differently. */
  #schedule(s: number): void {
    const { friction } = this.#feel;
    const seconds = this.#bendSeconds;
    this.nextBend = s + ((1 - friction * s) * seconds) / (1 + friction * seconds);
  }
}
