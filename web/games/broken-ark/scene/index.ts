/** Broken Ark's table, as the site mounts it. */
import { CARD_SOUNDS } from "../../../sound/cards.ts";
import { Stage } from "../../../stage/stage.ts";
import { isDue, type Play } from "../../../table/play.ts";
import type { TableScene } from "../../../table/playback.ts";
import entry from "../index.ts";
import type { Ark } from "../types.ts";
import { act, deal } from "./acts.ts";
import { Board } from "./board.ts";
import { control } from "./controls.ts";

export async function mount(parent: HTMLElement, play: Play<Ark>): Promise<TableScene<Ark>> {
  const stage = await Stage.mount(parent, entry.cloth);
  const board = new Board(stage, play);
  control(board, play);
  return {
    show({ view }) {
      stage.motion.cut();
      board.picture.value = { view, trick: "gone" };
    },
    animate: (from, to, scale) =>
      stage.motion.run(scale, async (script) => {
        const { view, events } = to;
        if (!from) await deal(board, script, view);
        else for (const event of events) await act(board, script, event, view);
        board.picture.value = { view, trick: "gone" };
        if (isDue(to) && to.by !== to.seat && view.phase !== "scored")
          script.sound(CARD_SOUNDS.yourTurn);
      }),
    destroy: () => stage.destroy(),
  };
}
