/** Last Light's table, as the site mounts it. */
import { batch } from "@preact/signals";
import type { View } from "#shared/games/last-light/types.ts";
import { Stage } from "#web/stage/stage.ts";
import type { Play } from "#web/table/play.ts";
import type { TableScene } from "#web/table/playback.ts";
import { text } from "#web/text.ts";
import { toast } from "#web/ui/toast.tsx";
import { dangerOf } from "../danger.ts";
import entry from "../index.ts";
import { playMusic } from "../music/player.ts";
import { SCORES } from "../music/scores.ts";
import { loadPictures } from "../pictures.ts";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import { idsIn } from "../windows.ts";
import { act, arrivals } from "./acts.ts";
import { addBackdrop } from "./Backdrop.tsx";
import { Board } from "./board.ts";
import { control } from "./controls.ts";
import { showOutcomes } from "./outcomes.ts";

export async function mount(
  parent: HTMLElement,
  play: Play<LastLight>,
): Promise<TableScene<LastLight>> {
  const { world } = play.shown.peek().view.options;
  const stage = await Stage.mount(parent, entry.cloth);
  // A card can be read and played without its picture. Those of a first hand come first.
  loadPictures("opening", world)
    .then(() => loadPictures("common"))
    .catch(() => toast(text.ui.loadFailed.help));
  const board = new Board(stage, play);
  const { windows } = board;
  control(board, play);
  showOutcomes(board);
  addBackdrop(board);
  const danger = (): number | null =>
    play.shown.peek().result ? null : dangerOf(windows.picture.peek());
  stage.onDestroy(playMusic(SCORES[world], danger));

  function settle(view: View, by: number | undefined): void {
    const before = windows.picture.peek();
    const selection = selectionFor(play);
    const own = by === view.seat;
    const picked = selection.picked.peek();
    const taken = picked && !idsIn(view).has(picked.id);
    batch(() => {
      if (taken || view.turn !== before.turn || view.seat !== before.seat) selection.cancel();
      windows.show(view, !own && selection.picked.peek() !== null);
      board.gone.value = [];
      windows.bringIntoView(...arrivals(before, view, own));
    });
  }

  return {
    show({ view, by }) {
      stage.motion.cut();
      settle(view, by);
    },
    animate: (_from, { view, events, by }, scale) =>
      stage.motion.run(scale, async (script) => {
        // The panels are drawn as a move arrives, and new cards are painted in a task after that.
        await script.wait(1);
        const aside = stage.motion.aside(scale);
        await act({ board, script, aside, events, to: view });
        await board.rearrange(script, () => settle(view, by));
      }),
    destroy: () => stage.destroy(),
  };
}
