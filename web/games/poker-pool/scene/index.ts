/** Poker Pool's table, as the site mounts it. */

import { batch } from "@preact/signals";
import type { Ending, View } from "#shared/games/poker-pool/types.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import type { Script } from "#web/stage/motion.ts";
import { Stage } from "#web/stage/stage.ts";
import { isDue, type Play } from "#web/table/play.ts";
import type { TableScene } from "#web/table/playback.ts";
import type { PokerPool } from "../types.ts";
import { act, bringBack } from "./acts.ts";
import { Aiming } from "./aiming.ts";
import { Board } from "./board.ts";
import { control } from "./controls.ts";
import { drawHands } from "./hands.ts";
import { followShots } from "./shots.ts";
import { Showdown } from "./showdown.ts";
import { POOL_SOUNDS } from "./sounds.ts";
import { explainSigns } from "./tips.ts";

const FLOOR = "#23233a";

export async function mount(
  parent: HTMLElement,
  play: Play<PokerPool>,
): Promise<TableScene<PokerPool>> {
  const stage = await Stage.mount(parent, FLOOR);
  const board = new Board(stage, play);
  const aiming = new Aiming(board, play);
  const shoot = followShots(board, aiming, play);
  const showdown = new Showdown(board, play);
  drawHands(board, play, (seat) => showdown.laid(seat));
  explainSigns(board, play);
  control(board, play);

  const settle = (view: View): void =>
    batch(() => {
      board.picture.value = view;
      board.moving.value = null;
      showdown.clear();
    });

  async function endRack(script: Script, view: View, { winner, by }: Ending): Promise<void> {
    if (by !== "misses" && by !== "challenge") return showdown.play(script, view, winner);
    script.sound(view.solo && winner !== 0 ? POOL_SOUNDS.miss : CARD_SOUNDS.fanfare);
    await script.wait(500);
  }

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
        if (to.view.ending && from && !from.view.ending)
          await endRack(script, to.view, to.view.ending);
        settle(to.view);
        if (isDue(to) && to.by !== to.seat) script.sound(CARD_SOUNDS.yourTurn);
      }),
    destroy: () => stage.destroy(),
  };
}
