/** Each player's plate and cards. */
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { HAND_SIZE } from "#shared/games/poker-pool/hands.ts";
import { racksToWin } from "#shared/games/poker-pool/options.ts";
import { at, range } from "#shared/lists.ts";
import { faceArt } from "#web/stage/cards/faces.ts";
import type { Laid } from "#web/stage/cards/tableau.ts";
import { SLOT } from "#web/stage/cards/trim.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { SeatPlate } from "#web/table/plate.ts";
import type { Play } from "#web/table/play.ts";
import { cardBoxes } from "../layout.ts";
import { portraits } from "../portraits/index.ts";
import type { PokerPool } from "../types.ts";
import { chanceArt, missArt } from "./art.ts";
import type { Board } from "./board.ts";

export const cardName = (seat: Seat, card: Card): string => `card ${seat} ${card}`;

/** `elsewhere` gives a seat's cards while they lie somewhere other than in its hand. */
export function drawHands(
  board: Board,
  play: Play<PokerPool>,
  elsewhere: (seat: Seat) => Laid[] | null,
): void {
  const { stage } = board;
  const plates = board.seats.map((seat) => new SeatPlate(stage, play, seat, portraits));
  const slots = range(2 * HAND_SIZE).map(() => new Drawing(stage, "", DEPTH.cards - 3));
  stage.watch(() => {
    const view = board.picture.value;
    const limit = view.solo ? 0 : feelOf(view).missLimit;
    const laid = board.seats.flatMap((seat) => {
      const place = at(board.layout.value.hands, board.placeOf(seat));
      const [hand, missed] = [at(view.hands, seat), at(view.misses, seat)];
      const active = seat === view.shooter && !view.ending;
      const chance = chanceArt({ last: missed === limit - 1, active });
      at(plates, seat).show(place.plate, {
        active,
        score: view.series && `${view.series.won[seat]}/${racksToWin(view.series)}`,
        detail: play.text.terms.hand(hand),
        brief: play.text.terms.briefHand(hand),
        chips: range(limit).map((pip) => (limit - pip <= missed ? missArt : chance)),
        chipScale: 0.7,
      });
      for (const [index, box] of cardBoxes(place.cards, HAND_SIZE).entries())
        at(slots, seat * HAND_SIZE + index).show(SLOT, box);
      const boxes = cardBoxes(place.cards, hand.length);
      const held = hand.map((card, index) => ({
        name: cardName(seat, card),
        art: faceArt(card),
        box: at(boxes, index),
      }));
      return elsewhere(seat) ?? held;
    });
    board.cards.set(laid);
  });
}
