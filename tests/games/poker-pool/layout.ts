import { type LayoutKit, numbered, playingCards } from "#tests/games/layouts.ts";
import { cardBoxes, LEAST, layOut, showdownRows } from "#web/games/poker-pool/layout.ts";

export default {
  least: LEAST,
  tables: [
    { cards: 6, alone: false },
    { cards: 6, alone: true },
  ],
  boxes(size, { alone }) {
    const { table, power, aim, hands } = layOut(size, alone);
    return { table, power, aim, ...numbered("hand part", hands.flatMap(Object.values)) };
  },
  cards: (size, { cards: count, alone }) =>
    [...layOut(size, alone).hands, ...showdownRows(size)].flatMap(({ cards }) =>
      cardBoxes(cards, count),
    ),
  pictures: playingCards,
} satisfies LayoutKit<{ cards: number; alone: boolean }>;
