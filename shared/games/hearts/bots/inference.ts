/** What the others' plays and passes say of their hands: the cards that each would hardly have kept. */
import type { Misfit } from "#shared/kit/bots/guess.ts";
import {
  codeOf,
  HEARTS,
  lengthOf,
  read,
  SPADES,
  under,
  WHOLE_SUIT,
} from "#shared/kit/bots/holdings.ts";
import { NONE, Position } from "#shared/kit/bots/position.ts";
import { giverOf } from "../rules.ts";
import type { View } from "../types.ts";
import { QUEEN } from "./points.ts";

/** The misfit of a card that is doubtful, and of one that is most unlikely. */
const [DOUBTFUL, UNLIKELY] = [0.8, 3];

const QUEEN_BIT = 1 << (QUEEN & 15);
const over = (height: number): number => WHOLE_SUIT & (-2 << height);

export function misfitOf(view: View, start: Position): Misfit {
  const [doubtful, unlikely] = [new Int32Array(16), new Int32Array(16)];
  const mark = (cards: Int32Array, seat: number, suit: number, holding: number): void => {
    cards[seat * 4 + suit] = read(cards, seat * 4 + suit) | holding;
  };

  // Whoever passes a card has seldom kept a higher one of its suit.
  for (const code of view.received.map(codeOf))
    mark(doubtful, giverOf(start.due, view), code >> 4, over(code & 15));

  const position = new Position(4, start.worth);
  position.due = view.leader;
  for (const code of start.played.subarray(0, start.count)) {
    const { due, led, top, pot, place, count } = position;
    const [suit, height] = [code >> 4, code & 15];
    if (led === NONE) {
      // Low spades are led to draw the queen, and not by whoever has her.
      if (suit === SPADES && code < QUEEN)
        mark(doubtful, due, SPADES, QUEEN_BIT | over(QUEEN & 15));
    } else if (suit !== led) {
      if (count >= 4) mark(unlikely, due, SPADES, QUEEN_BIT);
      if (code !== QUEEN) mark(doubtful, due, suit, over(height));
    } else if (code < top) {
      if (led === SPADES && top > QUEEN) mark(unlikely, due, SPADES, QUEEN_BIT);
      // A duck is made with the highest card that will do.
      if (code !== QUEEN) mark(doubtful, due, suit, under(over(height), top & 15));
    } else {
      if (pot > 0 || led === HEARTS)
        mark(pot > 12 ? unlikely : doubtful, due, suit, under(WHOLE_SUIT, top & 15));
      if (place === 3 || count < 4)
        mark(doubtful, due, suit, over(height) & ~(suit === SPADES ? QUEEN_BIT : 0));
    }
    position.play(code);
  }

  return (seat, hands) => {
    let misfit = 0;
    for (let index = seat * 4; index < seat * 4 + 4; index++) {
      const holding = read(hands, index);
      misfit += DOUBTFUL * lengthOf(holding & read(doubtful, index));
      misfit += UNLIKELY * lengthOf(holding & read(unlikely, index));
    }
    return misfit;
  };
}
