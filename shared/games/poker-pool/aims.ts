/** The geometry of sending a ball to a pocket, for bots and for players who name their shots. */

import { at, best, range, sum } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { fraction, type Random, seeded } from "#shared/random/random.ts";
import { type Feel, feelOf } from "./feel.ts";
import type { Shot } from "./moves.ts";
import { type Pot, rounded } from "./physics/solver.ts";
import { distance, type Point, tableFor } from "./physics/table.ts";
import { prizeOf } from "./pots.ts";
import { CUE, mayPlace } from "./spots.ts";
import type { PoolState } from "./types.ts";

export interface Aim extends Pot {
  /** Where the cue ball starts, and where it is at the moment of contact. */
  from: Point;
  ghost: Point;
  /** The cosine of the cut: 1 is a straight shot, and 0 or less cannot be made. */
  cut: number;
  /** How far the aim may stray, in radians, and still pot. It is 0 when a ball is in the way. */
  tolerance: number;
  /** Enough to pot with pace to spare. */
  power: number;
}

const THINNEST = 0.2;
const PACE = 1.6;
/** With ball in hand, how many balls' widths behind the object ball to try the cue ball. */
const SET_BACKS = [2.5, 1.5, 4];

function isClear(from: Point, to: Point, state: PoolState, ignored: number): boolean {
  const { balls } = state;
  const { ballSize } = feelOf(state);
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const span = dx * dx + dy * dy;
  for (let number = 1; number < balls.length; number++) {
    const ball = balls[number];
    if (!ball || number === ignored) continue;
    const x = ball[0] - from[0];
    const y = ball[1] - from[1];
    const share = Math.min(1, (x * dx + y * dy) / span);
    if (share > 0 && (x - dx * share) ** 2 + (y - dy * share) ** 2 < ballSize ** 2) return false;
  }
  return true;
}

function powerFor(speed: number, { power: most, powerCurve }: Feel): number {
  const curve = Math.max(powerCurve, 1e-6);
  const root = Math.sqrt((1 - curve) ** 2 + (4 * curve * speed) / most);
  return clamp((root - 1 + curve) / (2 * curve), 0.15, 1);
}

export const cueOf = ({ balls }: PoolState): Point => balls[CUE] ?? [0, 0];

/** Null if the ball is off the table. With ball in hand, it also finds a place for the cue ball. */
export function aimAt(state: PoolState, ball: number, pocket: number): Aim | null {
  const { balls, inHand } = state;
  const object = balls[ball];
  if (!object || ball === CUE) return null;
  const feel = feelOf(state);
  const { pockets, mouth, diameter } = tableFor(feel);
  const edge = at(pockets, pocket);
  const target: Point = [edge.x, edge.y];
  const onward = Math.max(1, distance(object, target));
  const dx = (edge.x - object[0]) / onward;
  const dy = (edge.y - object[1]) / onward;
  const behind = (length: number): Point => [object[0] - dx * length, object[1] - dy * length];
  const ghost = behind(diameter + 0.5);
  const placed = inHand
    ? SET_BACKS.map((widths) => behind(widths * diameter))
        .map(([x, y]): Point => [rounded(x), rounded(y)])
        .find((point) => mayPlace(point, state))
    : undefined;
  const from = placed ?? cueOf(state);
  const approach = Math.max(1, distance(from, ghost));
  const cut = ((ghost[0] - from[0]) * dx + (ghost[1] - from[1]) * dy) / approach;
  const opening = (-(dx * edge.nx + dy * edge.ny) * (mouth + diameter / 2) - diameter * 1.25) / 2;
  const open =
    cut > THINNEST &&
    opening > 0 &&
    isClear(from, ghost, state, ball) &&
    isClear(object, target, state, ball);
  const speed = feel.friction * (approach + ((onward + 150) * PACE) / Math.max(cut, THINNEST));
  return {
    ball,
    pocket,
    from,
    ghost,
    cut,
    tolerance: open ? (Math.min(0.5, opening / onward) * diameter * cut) / approach : 0,
    power: powerFor(speed, feel),
  };
}

export function aimsOf(state: PoolState): Aim[] {
  const aims: Aim[] = [];
  for (let ball = 1; ball < state.balls.length; ball++)
    for (let pocket = 0; pocket < state.pockets.length; pocket++) {
      const aim = aimAt(state, ball, pocket);
      if (aim) aims.push(aim);
    }
  return aims;
}

export const headingOf = ({ from, ghost }: Pick<Aim, "from" | "ghost">): number =>
  Math.atan2(ghost[1] - from[1], ghost[0] - from[0]);

/** Adding 0 avoids a negative zero, which JSON would lose. */
const short = (part: number): number => Math.trunc(part * 1e6) / 1e6 + 0;

export const vectorOf = (heading: number, power: number): Point => [
  short(Math.cos(heading) * power),
  short(Math.sin(heading) * power),
];

export const shotOf = (state: PoolState, aim: Aim, power = aim.power, error = 0): Shot => ({
  type: "shoot",
  vector: vectorOf(headingOf(aim) + error, power),
  ...(state.inHand && { from: aim.from }),
  call: { ball: aim.ball, pocket: aim.pocket },
});

/** At full power, into the apex. */
export const breakShot = (error = 0): Shot => ({
  type: "shoot",
  vector: vectorOf(error, 1),
});

export const DEGREE = Math.PI / 180;

/** A bell curve with a spread of 1. */
export const wobble = (random: Random): number =>
  2 * (sum(range(3).map(() => fraction(random))) - 1.5);

/**
 * How far a pot that is chosen by name strays, in radians: as far as `normal` does. The table's
 * lie seeds it, so a view always lists the same moves, and asking twice earns no second chance.
 */
export function namedError(state: PoolState, { ball, pocket }: Pot): number {
  let seed = state.solo?.luck ?? 0;
  for (const part of [ball, pocket, ...state.balls.flat()])
    seed = (Math.imul(seed, 8191) + Math.round((part ?? 0) * 10)) | 0;
  return wobble(seeded(seed)) * feelOf(state).normalError * DEGREE;
}

export const listedBreak = (state: PoolState): Shot =>
  breakShot(namedError(state, { ball: CUE, pocket: 0 }));

/** The open pots that would give a card, easiest first, or else the nearest thing to one. */
export function listedShots(state: PoolState): Shot[] {
  if (state.phase === "break") return [listedBreak(state)];
  const aims = aimsOf(state);
  const useful = aims.filter((aim) => aim.tolerance > 0 && prizeOf(state, aim));
  const listed = useful.length > 0 ? useful : [best(aims, ({ cut }) => cut)];
  return listed
    .sort((a, b) => b.tolerance - a.tolerance)
    .map((aim) => shotOf(state, aim, aim.power, namedError(state, aim)));
}
