/** What follows a shot: cards fly to hands, and balls come back. */
import type { Event, View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { centreOf } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { ballArt } from "./ball-art.ts";
import { type Board, liesOf } from "./board.ts";
import { cardName } from "./hands.ts";
import { POOL_SOUNDS } from "./sounds.ts";

export async function act(board: Board, script: Script, event: Event, to: View): Promise<void> {
  const picture = board.picture.peek();
  switch (event.type) {
    case "mapped":
      board.picture.value = { ...picture, pockets: to.pockets };
      void sparks(
        board.stage,
        script,
        centreOf(board.pocketBox(event.pocket, 1)),
        44,
        COLOURS.amber,
      );
      return;
    case "registered": {
      const { seat, card, pocket, ball } = event;
      board.picture.value = {
        ...picture,
        hands: picture.hands.with(seat, [...at(picture.hands, seat), card]),
      };
      script.sound(POOL_SOUNDS.card);
      const flight = { ms: 520, rise: 1, leaving: ballArt(ball) };
      return board.cards
        .get(cardName(seat, card))
        ?.travel(script, board.pocketBox(pocket, 80), flight);
    }
    case "discarded":
      script.sound(CARD_SOUNDS.place);
      board.cards.rearrange(script, () => {
        const hand = at(picture.hands, event.seat).filter((card) => card !== event.card);
        board.picture.value = { ...picture, hands: picture.hands.with(event.seat, hand) };
      });
      return script.wait(180);
    case "missed":
      return script.sound(POOL_SOUNDS.miss);
  }
}

/** Potted balls grow back at their new spots. */
export async function bringBack(board: Board, script: Script, to: View): Promise<void> {
  const before = board.moving.peek() ?? liesOf(board.picture.peek());
  if (to.balls.every((point, ball) => !point || before[ball])) return;
  await script.tween(260, (size) => {
    board.moving.value = to.balls.map(
      (point, ball) => point && { point, sunk: before[ball] ? 0 : 1 - size },
    );
  });
}
