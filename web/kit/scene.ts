/** A card table, as the site mounts it. */
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { Stage } from "#web/stage/stage.ts";
import { isDue, type Moment, type Play } from "#web/table/play.ts";
import type { TableScene } from "#web/table/playback.ts";
import { Board } from "./board.ts";
import { control } from "./controls.ts";
import { followDrags } from "./drag.ts";
import { type CardGame, type CardTypes, wordingOf } from "./game.ts";
import type { Hand } from "./hand.ts";
import { handedOver } from "./picture.ts";
import { advance, deal, dwell } from "./travel.ts";

export async function mountScene<Types extends CardTypes>(
  parent: HTMLElement,
  game: CardGame<Types>,
  play: Play<Types>,
  hand: Hand<Types>,
): Promise<TableScene<Types>> {
  const stage = await Stage.mount(parent, game.entry.cloth);
  const board = new Board(stage, play, hand);
  followDrags(board, hand, control(board, hand, play, game), game.reorders ?? false);
  const { between, past } = game.scoring;

  function rest({ view, waitingOn, phase }: Moment<Types>): void {
    const due = phase === "playing" && !between(view) ? waitingOn : [];
    board.leaving.value = [];
    board.state.value = { picture: game.picture(view, wordingOf(play)), due };
    if (between(view)) hand.order.value = null;
  }

  return {
    show(moment) {
      stage.motion.cut();
      rest(moment);
    },
    animate: (from, to, scale) =>
      stage.motion.run(scale, async (script) => {
        const { view, events, by } = to;
        const wording = wordingOf(play);
        const picture = game.picture(view, wording);
        for (const sound of events.flatMap((event) => [game.sound?.(event)]))
          if (sound) script.sound(sound);
        if (!from || (between(from.view) && !between(view))) await deal(board, script, picture);
        else {
          const shown = board.state.peek();
          board.state.value = {
            picture: from.seat === to.seat ? shown.picture : handedOver(shown.picture, picture),
            due: shown.due.filter((seat) => seat !== by),
          };
          for (const step of game.interludes?.(events, view, wording) ?? [])
            await dwell(board, script, step, by);
          await advance(board, script, picture, by);
          if (past(view).length > past(from.view).length) {
            script.sound(CARD_SOUNDS.fanfare);
            await script.wait(350);
          }
        }
        rest(to);
        const newlyDue = isDue(to) && !(from && isDue(from)) && by !== to.seat;
        if (newlyDue && !between(view)) script.sound(CARD_SOUNDS.yourTurn);
      }),
    destroy: () => stage.destroy(),
  };
}
