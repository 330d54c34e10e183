/** Poker Pool's table, as the site mounts it. */
import { batch, untracked } from "@preact/signals";
import { lengthOf } from "../../../../shared/games/poker-pool/physics/table.ts";
import { CUE } from "../../../../shared/games/poker-pool/spots.ts";
import type { View } from "../../../../shared/games/poker-pool/types.ts";
import { timeScale } from "../../../device/settings.ts";
import { CARD_SOUNDS } from "../../../sound/cards.ts";
import type { Script } from "../../../stage/motion.ts";
import { Stage } from "../../../stage/stage.ts";
import { isDue, type Play } from "../../../table/play.ts";
import type { TableScene } from "../../../table/playback.ts";
import { cueFor, type Stroke } from "../cue.ts";
import type { Pool } from "../types.ts";
import { act, bringBack } from "./acts.ts";
import { Aiming } from "./aiming.ts";
import { Board, liesOf } from "./board.ts";
import { control } from "./controls.ts";
import { rollOut } from "./rolling.ts";

const FLOOR = "#23233a";

export async function mount(parent: HTMLElement, play: Play<Pool>): Promise<TableScene<Pool>> {
  const stage = await Stage.mount(parent, FLOOR);
  const board = new Board(stage, play);
  const aiming = new Aiming(board, play);
  const cue = cueFor(play);
  control(board, play);

  // The viewer's own shot rolls from the moment of release. The table's answer then joins it.
  let early: { stroke: Stroke; rolled: Promise<void> } | null = null;
  stage.watch(() => {
    const stroke = cue.struck.value;
    untracked(() => {
      const wanted = (): boolean => cue.struck.peek() === stroke;
      const script = stage.motion.aside(timeScale.peek());
      if (early && !stroke) board.moving.value = null;
      early = stroke && {
        stroke,
        rolled: rollOut(board, script, play.latest.peek().view, stroke, wanted),
      };
    });
  });

  let lay = "";
  stage.watch(() => {
    const { view, moves } = play.shown.value;
    // Tuning the table, or someone coming or going, leaves the aim as it is.
    const now = JSON.stringify([
      view.balls,
      view.shooter,
      view.phase,
      view.misses,
      view.feel ? 0 : moves,
    ]);
    if (now !== lay) untracked(() => cue.reset());
    lay = now;
  });

  async function shoot(script: Script, from: View, stroke: Stroke): Promise<void> {
    if (early && String(early.stroke.vector) === String(stroke.vector)) {
      await early.rolled;
      // A step of the script, so that a cut while the balls rolled ends the story here.
      return script.wait(0);
    }
    const [x, y] = stroke.vector;
    const stance = { from: stroke.from, heading: Math.atan2(y, x), power: lengthOf(x, y) };
    board.moving.value = liesOf({ balls: from.balls.with(CUE, stroke.from) });
    await aiming.swing(script, stance, aiming.other.peek() ? 120 : 600);
    await aiming.swing(script, { ...stance, power: 0 }, 70);
    aiming.other.value = null;
    await rollOut(board, script, from, stroke);
  }

  const settle = (view: View): void =>
    batch(() => {
      board.picture.value = view;
      board.moving.value = null;
      aiming.other.value = null;
    });

  return {
    show({ view }) {
      stage.motion.cut();
      settle(view);
    },
    animate: (from, to, scale) =>
      stage.motion.run(scale, async (script) => {
        for (const event of from ? to.events : []) {
          if (event.type === "shot" && from) await shoot(script, from.view, event);
          else await act(board, script, event, to.view);
        }
        await bringBack(board, script, to.view);
        settle(to.view);
        if (isDue(to) && to.by !== to.seat) script.sound(CARD_SOUNDS.yourTurn);
      }),
    destroy: () => stage.destroy(),
  };
}
