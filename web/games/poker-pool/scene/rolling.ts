/** Plays a shot as the solver rolls it. */
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { type Film, film, legAt, type Waypoint } from "#shared/games/poker-pool/physics/film.ts";
import { type Point, type PoolTable, tableFor } from "#shared/games/poker-pool/physics/table.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { playSound } from "#web/sound/sound.ts";
import { mix } from "#web/stage/geometry.ts";
import { EASE, type Script } from "#web/stage/motion.ts";
import type { Stroke } from "../cue.ts";
import type { Lie } from "./ball.ts";
import type { Board } from "./board.ts";
import { POOL_SOUNDS } from "./sounds.ts";
import { holeOf } from "./table-art.ts";

const DROP_SECONDS = 0.22;
/** The speed of a contact that sounds at full volume. */
const LOUDEST = 4000;

const towards = (from: Point, to: Point, share: number): Point => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

function lieAt(
  shot: Film,
  table: PoolTable,
  ball: number,
  rest: Point | null,
  seconds: number,
): Lie | null {
  const leg = legAt(shot, ball, seconds);
  if (!leg) return rest && { point: rest };
  const { from, to, share } = leg;
  if (from.kind === "pocket") {
    const fallen = (seconds - from.seconds) / DROP_SECONDS;
    if (fallen >= 1) return null;
    return {
      point: towards(from.point, holeOf(table, from.other).centre, fallen),
      size: 1 - fallen * 0.7,
    };
  }
  // A whole number of half turns over the whole path leaves a face on top when the ball stops.
  const whole = shot.paths[ball]?.at(-1)?.rolled || 1;
  const halfTurns =
    Math.round(whole / (Math.PI * table.radius)) * (mix(from.rolled, to.rolled, share) / whole);
  return {
    point: towards(from.point, to.point, share),
    tilt: (halfTurns - Math.round(halfTurns)) * Math.PI,
    heading: Math.atan2(to.point[1] - from.point[1], to.point[0] - from.point[0]),
  };
}

function sound({ kind, impact }: Waypoint): void {
  if (kind === "drawn" || kind === "curve" || kind === "stop") return;
  playSound(POOL_SOUNDS[kind], kind === "pocket" ? 0.8 : Math.min(1, Math.sqrt(impact / LOUDEST)));
}

/** `wanted` turns false if the roll has been overtaken, and should no longer draw. */
export function rollOut(
  board: Board,
  script: Script,
  view: View,
  stroke: Stroke,
  wanted = () => true,
): Promise<void> {
  const balls = view.balls.with(CUE, stroke.from);
  const shot = film(balls, stroke, feelOf(view));
  const table = tableFor(feelOf(view));
  const contacts = shot.paths.flat().sort((a, b) => b.seconds - a.seconds);
  const length = shot.seconds + DROP_SECONDS;
  const draw = (share: number): void => {
    if (!wanted()) return;
    const seconds = share * length;
    board.moving.value = balls.map((rest, ball) => lieAt(shot, table, ball, rest, seconds));
    for (let next = contacts.at(-1); next && next.seconds <= seconds; next = contacts.at(-1)) {
      contacts.pop();
      if (seconds - next.seconds < 0.25 || next.kind === "struck") sound(next);
    }
  };
  return script.tween(length * 1000, draw, EASE.linear);
}
