/** How a ball is turned, as a unit quaternion on the screen's axes: right, down and towards the eye. */
import type { Waypoint } from "#shared/games/poker-pool/physics/film.ts";
import { at, best } from "#shared/lists.ts";

export type Attitude = readonly [w: number, x: number, y: number, z: number];
export type Axis = readonly [x: number, y: number, z: number];

export const UPRIGHT: Attitude = [1, 0, 0, 0];
/** A ball bears its rank on both sides, so it looks the same after half a turn. */
const OVERTURNED: Attitude = [0, 0, 1, 0];

/** The second turn, and then the first. */
const after = ([a, b, c, d]: Attitude, [w, x, y, z]: Attitude): Attitude => [
  a * w - b * x - c * y - d * z,
  a * x + b * w + c * z - d * y,
  a * y - b * z + c * w + d * x,
  a * z + b * y - c * x + d * w,
];

const reversed = ([w, x, y, z]: Attitude): Attitude => [w, -x, -y, -z];

function about([x, y, z]: Axis, radians: number): Attitude {
  const part = Math.sin(radians / 2) / (Math.hypot(x, y, z) || 1);
  return [Math.cos(radians / 2), x * part, y * part, z * part];
}

/** Where one of the ball's own axes points. */
export function pointing(attitude: Attitude, axis: Axis): Axis {
  const [, x, y, z] = after(after(attitude, [0, ...axis]), reversed(attitude));
  return [x, y, z];
}

/**
 * A ball's attitude by how far along its path it is. It rolls truly, and the least turn that leaves
 * its rank upright is blended in on the way. `turn` takes a heading from the cloth to the screen.
 */
export function rollAlong(
  path: readonly Waypoint[],
  radius: number,
  turn: number,
): (rolled: number) => Attitude {
  let reached = UPRIGHT;
  const legs = path.map(({ point: [x, y], rolled }, index) => {
    const next = path[index + 1] ?? at(path, index);
    const heading = Math.atan2(next.point[1] - y, next.point[0] - x) + turn;
    const axle: Axis = [-Math.sin(heading), Math.cos(heading), 0];
    const start = reached;
    reached = after(about(axle, (next.rolled - rolled) / radius), start);
    return { rolled, axle, start };
  });
  const rightings = [UPRIGHT, OVERTURNED].map((rest) => after(rest, reversed(reached)));
  const [w, ...axis] = best(rightings, ([closeness]) => Math.abs(closeness));
  const righting = 2 * Math.acos(Math.min(1, Math.abs(w))) * (w < 0 ? -1 : 1);
  const whole = path.at(-1)?.rolled || 1;
  return (rolled) => {
    const leg = legs.findLast((each) => each.rolled <= rolled);
    if (!leg) return UPRIGHT;
    const rolling = after(about(leg.axle, (rolled - leg.rolled) / radius), leg.start);
    return after(about(axis, righting * (rolled / whole) ** 2), rolling);
  };
}
