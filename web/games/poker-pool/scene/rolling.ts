/** Plays a shot as the solver rolls it. */
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { contactsOf, film, poseAt } from "#shared/games/poker-pool/physics/film.ts";
import { type Point, tableFor, towards } from "#shared/games/poker-pool/physics/table.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { EASE, type Script } from "#web/stage/motion.ts";
import { rollAlong } from "../attitude.ts";
import type { Stroke } from "../cue.ts";
import { holeOf } from "../outline.ts";
import type { BallPose } from "./ball.ts";
import type { Board } from "./board.ts";
import { soundContact } from "./sounds.ts";

const DROP_SECONDS = 0.34;
/** How far a dropping ball carries on before the lining stops it, in millimetres. */
const CARRY = 50;
/** A contact that a skipped frame has left further behind than this is not heard. */
const STALE_SECONDS = 0.25;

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
  const rolls = shot.paths.map((path) => rollAlong(path, table.radius, board.lens.peek().turn));

  function lieAt(ball: number, rest: Point | null, seconds: number): BallPose | null {
    const pose = poseAt(shot, ball, seconds);
    if (!pose) return rest && { point: rest };
    const { point, rolled, drop } = pose;
    const stopped = rolled === at(shot.paths, ball).at(-1)?.rolled;
    if (!drop) return stopped ? { point } : { point, attitude: at(rolls, ball)(rolled) };
    const sunk = drop.seconds / DROP_SECONDS;
    if (sunk >= 1) return null;
    // It goes over the lip at the speed that it had, and the slowest ball still topples in.
    const carried = Math.max(sunk, 1 - Math.exp((-drop.speed * drop.seconds) / CARRY));
    return { point: towards(point, holeOf(table, drop.pocket).centre, carried), sunk };
  }

  const contacts = contactsOf(shot);
  const length = shot.seconds + DROP_SECONDS;
  const draw = (share: number): void => {
    if (!wanted()) return;
    const seconds = share * length;
    board.moving.value = balls.map((rest, ball) => lieAt(ball, rest, seconds));
    for (let next = contacts[0]; next && next.seconds <= seconds; next = contacts[0]) {
      contacts.shift();
      if (seconds - next.seconds < STALE_SECONDS || next.kind === "struck") soundContact(next);
    }
  };
  return script.tween(length * 1000, draw, EASE.linear);
}
