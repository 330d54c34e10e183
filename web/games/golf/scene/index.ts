/** Golf's table, as the site mounts it. */
import { speedScale } from "#web/device/settings.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { Stage } from "#web/stage/stage.ts";
import { type Play, sharesDevice } from "#web/table/play.ts";
import type { TableScene } from "#web/table/playback.ts";
import entry from "../index.ts";
import type { Golf } from "../types.ts";
import { act } from "./acts.ts";
import { Board } from "./board.ts";
import { deal, turnTable } from "./ceremonies.ts";
import { Controls } from "./controls.ts";
import { pictureOf } from "./picture.ts";

/** With no travel to watch, how long a finished turn is seen before the table turns away from it. */
const LAST_LOOK_MS = 700;

export async function mount(parent: HTMLElement, play: Play<Golf>): Promise<TableScene<Golf>> {
  const stage = await Stage.mount(parent, entry.cloth);
  const board = new Board(stage, play);
  new Controls(board, play);
  return {
    show({ view, seat }) {
      stage.motion.cut();
      board.picture.value = pictureOf(view);
      if (seat !== null) void turnTable(board, stage.motion.aside(speedScale.peek()), seat);
    },
    animate: (from, { view, seat, events }, scale) =>
      stage.motion.run(scale, async (script) => {
        if (!from) await deal(board, script, view);
        else for (const event of events) await act(board, script, event, view);
        board.picture.value = pictureOf(view);
        if (seat === null) return;
        if (view.active === seat && from?.view.active !== seat) script.sound(CARD_SOUNDS.yourTurn);
        const ended = from?.view.active === from?.seat && view.active !== from?.view.active;
        if (ended && script.instant && sharesDevice(play)) await script.pause(LAST_LOOK_MS);
        await turnTable(board, script, seat);
      }),
    destroy: () => stage.destroy(),
  };
}
