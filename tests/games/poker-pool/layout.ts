import { type LayoutKit, numbered, playingCards } from "#tests/games/layouts.ts";
import { cardBoxes, LEAST, layOut } from "#web/games/poker-pool/layout.ts";

export default {
  least: LEAST,
  tables: [6],
  boxes(size) {
    const { table, controls, hands } = layOut(size);
    return { table, controls, ...numbered("hand part", hands.flatMap(Object.values)) };
  },
  cards: (size, count) => layOut(size).hands.flatMap(({ cards }) => cardBoxes(cards, count)),
  pictures: playingCards,
} satisfies LayoutKit<number>;
