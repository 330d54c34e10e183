/** The aiming guide. It is cut from the shot as the solver rolls it, so it cannot be wrong. */
import { at } from "#shared/lists.ts";
import { feelOf } from "./feel.ts";
import type { Guide } from "./options.ts";
import { film, type Waypoint } from "./physics/film.ts";
import type { Stroke } from "./physics/solver.ts";
import { type Point, towards } from "./physics/table.ts";
import { CUE } from "./spots.ts";
import type { PoolState } from "./types.ts";

export interface Guidance {
  /** The cue ball's path to `ghost`, where it first touches something or else stops. */
  approach: Point[];
  ghost: Point;
  /** The ball that it touches there, and that ball's path. */
  ball: number | null;
  object: Point[];
  /** The cue ball's path from there on. */
  cue: Point[];
}

/** How far each ball is followed after the contact. */
const REACH: Record<Exclude<Guide, "none">, { object: number; cue: number }> = {
  long: { object: Number.POSITIVE_INFINITY, cue: 700 },
  short: { object: 200, cue: 160 },
};

/** As far as the next contact, or the end. */
function untilContact(path: readonly Waypoint[]): Waypoint[] {
  const end = path.findIndex(
    ({ kind }, index) => index > 0 && kind !== "curve" && kind !== "drawn",
  );
  return path.slice(0, end < 0 ? path.length : end + 1);
}

function trimmed(path: readonly Waypoint[], reach: number): Point[] {
  const limit = (path[0]?.rolled ?? 0) + reach;
  const within = path.filter(({ rolled }) => rolled <= limit);
  const [last, next] = [within.at(-1), path[within.length]];
  const points = within.map(({ point }) => point);
  if (!last || !next) return points;
  const share = (limit - last.rolled) / (next.rolled - last.rolled);
  return [...points, towards(last.point, next.point, share)];
}

/** Null at a table that plays without a guide. */
export function guideOf(state: PoolState, stroke: Stroke & { from: Point }): Guidance | null {
  const { guide = "long" } = state;
  if (guide === "none") return null;
  const { paths } = film(state.balls.with(CUE, stroke.from), stroke, feelOf(state));
  const approach = untilContact(at(paths, CUE));
  const contact = at(approach, approach.length - 1);
  const ball = contact.kind === "ball" ? contact.other : null;
  const onward = at(paths, CUE).slice(approach.length - 1);
  return {
    approach: approach.map(({ point }) => point),
    ghost: contact.point,
    ball,
    object: ball === null ? [] : trimmed(untilContact(at(paths, ball)), REACH[guide].object),
    cue: trimmed(untilContact(onward), REACH[guide].cue),
  };
}
