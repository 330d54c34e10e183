/** Shows each shot once, whether the viewer's release or the table's word of it comes first. */
import { untracked } from "@preact/signals";
import { lengthOf } from "#shared/games/poker-pool/physics/table.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { speedScale } from "#web/device/settings.ts";
import type { Script } from "#web/stage/motion.ts";
import type { Play } from "#web/table/play.ts";
import { cueFor, type Stroke } from "../cue.ts";
import type { PokerPool } from "../types.ts";
import type { Aiming } from "./aiming.ts";
import { type Board, liesOf } from "./board.ts";
import { rollOut } from "./rolling.ts";
import type { Stance } from "./sight.ts";

type Shoot = (script: Script, from: View, stroke: Stroke) => Promise<void>;

const stanceOf = ({ from, vector: [x, y] }: Stroke): Stance => ({
  from,
  heading: Math.atan2(y, x),
  power: lengthOf(x, y),
});

const courseOf = ({ vector, spin }: Stroke): string => String([vector, spin]);

export function followShots(board: Board, aiming: Aiming, play: Play<PokerPool>): Shoot {
  const { stage } = board;
  const cue = cueFor(play);

  async function hit(
    script: Script,
    view: View,
    stroke: Stroke,
    wanted?: () => boolean,
  ): Promise<void> {
    board.moving.value = liesOf({ balls: view.balls.with(CUE, stroke.from) });
    await aiming.strike(script, stanceOf(stroke));
    await rollOut(board, script, view, stroke, wanted);
  }

  // The viewer's own shot rolls from the moment of release. The table's answer then joins it.
  let early: { stroke: Stroke; rolled: Promise<void> } | null = null;
  stage.watch(() => {
    const stroke = cue.struck.value;
    untracked(() => {
      const wanted = (): boolean => cue.struck.peek() === stroke;
      const script = stage.motion.aside(speedScale.peek());
      if (early && !stroke) board.moving.value = null;
      early = stroke && {
        stroke,
        rolled: hit(script, play.latest.peek().view, stroke, wanted),
      };
    });
  });

  return async (script, from, stroke) => {
    if (early && courseOf(early.stroke) === courseOf(stroke)) {
      await early.rolled;
      // A step of the script, so that a cut while the balls rolled ends the story here.
      return script.wait(0);
    }
    const stance = stanceOf(stroke);
    board.moving.value = liesOf({ balls: from.balls.with(CUE, stroke.from) });
    if (!aiming.followed) await aiming.swing(script, { ...stance, power: 0.05 }, 420);
    await aiming.swing(script, stance, aiming.followed ? 120 : 320);
    await hit(script, from, stroke);
  };
}
