import { type LayoutKit, numbered, playingCards } from "#tests/games/layouts.ts";
import { cardBoxes, LEAST, layOut, showdownRows } from "#web/games/poker-pool/layout.ts";

export default {
  least: LEAST,
  tables: [
    { cards: 6, alone: false, watching: false },
    { cards: 6, alone: false, watching: true },
    { cards: 6, alone: true, watching: false },
  ],
  boxes(size, sitting) {
    const { floor, power, aim, hands } = layOut(size, sitting);
    return {
      floor,
      ...(!sitting.watching && { power, aim }),
      ...numbered("hand part", hands.flatMap(Object.values)),
    };
  },
  cards: (size, sitting) =>
    [...layOut(size, sitting).hands, ...showdownRows(size)].flatMap(({ cards }) =>
      cardBoxes(cards, sitting.cards),
    ),
  pictures: playingCards,
} satisfies LayoutKit<{ cards: number; alone: boolean; watching: boolean }>;
