/** How each event looks and sounds. */

import { playOf } from "#shared/games/broken-ark/tricks.ts";
import type { Event, View } from "#shared/games/broken-ark/types.ts";
import { tricksOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { backArt } from "#web/stage/cards/backs.ts";
import { around, centreOf, type Rect } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { placeOf } from "../layout.ts";
import type { Board } from "./board.ts";
import { bottomOf, layTable, nameOf, type Picture } from "./picture.ts";
import { ARK_SOUNDS } from "./sounds.ts";
import { cardSize } from "./spreads.ts";

const rearrange = (
  board: Board,
  script: Script,
  picture: Picture,
  ms?: number,
): ReadonlyMap<string, Rect> =>
  board.cards.rearrange(
    script,
    () => {
      board.picture.value = picture;
    },
    ms,
  );

export async function deal(board: Board, script: Script, view: View): Promise<void> {
  board.picture.value = { view, trick: "gone" };
  const layout = board.layout.peek();
  const pack = around(centreOf(layout.middle), cardSize(layout.smallWidth * 1.4));
  const others = layTable(board.picture.peek(), layout);
  script.sound(CARD_SOUNDS.shuffle);
  await Promise.all([
    ...others.map(({ name }, index) =>
      board.cards.get(name)?.travel(script, pack, { delay: (index % 13) * 45, ms: 260 }),
    ),
    ...board.hand
      .peek()
      .map(({ name }, index) =>
        board.cards
          .get(name)
          ?.travel(script, pack, { delay: index * 45, ms: 320, leaving: backArt("red") }),
      ),
  ]);
}

async function playCard(
  board: Board,
  script: Script,
  event: Event & { type: "played" },
  view: View,
): Promise<void> {
  const name = nameOf(event.card);
  const before = rearrange(board, script, {
    view,
    trick: view.played.length % 4 ? "gone" : "lying",
  });
  const { plate, hand } = at(board.layout.peek().places, placeOf(event.seat, bottomOf(view)));
  const from = before.get(name) ?? around(centreOf(hand.height > 0 ? hand : plate), cardSize(28));
  await board.cards.get(name)?.lift(false).travel(script, from, { ms: 240, rise: 0.6 });
  script.sound(event.unmasked ? ARK_SOUNDS.detain : CARD_SOUNDS.place);
}

async function sweep(board: Board, script: Script, view: View): Promise<void> {
  const { cards, leader, winner } = at(tricksOf(playOf(view)).won, view.played.length / 4 - 1);
  const winning = board.cards.get(nameOf(at(cards, placeOf(winner, leader))));
  winning?.glow(COLOURS.amber);
  await Promise.all([winning?.pulse(script, 300), script.pause(720)]);
  script.sound(CARD_SOUNDS.draw);
  rearrange(board, script, { view, trick: "swept" }, 280);
  await script.wait(280);
}

export async function act(board: Board, script: Script, event: Event, view: View): Promise<void> {
  switch (event.type) {
    case "dealt":
      return deal(board, script, view);
    case "played":
      return playCard(board, script, event, view);
    case "won":
      return sweep(board, script, view);
    case "settled":
      script.sound(ARK_SOUNDS.contract);
      await script.wait(300);
      rearrange(board, script, { view, trick: "gone" });
      return script.wait(200);
    case "scored":
      script.sound(CARD_SOUNDS.fanfare);
      return script.wait(350);
    case "bid":
    case "pass":
      return script.sound(ARK_SOUNDS[event.type]);
    case "double":
    case "redouble":
      return script.sound(ARK_SOUNDS.double);
    case "detained":
    case "flipped":
      return script.sound(ARK_SOUNDS.detain);
  }
}
