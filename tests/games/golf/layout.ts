import { type LayoutKit, numbered, playingCards } from "#tests/games/layouts.ts";
import { LEAST, layOut } from "#web/games/golf/layout/index.ts";

export default {
  least: LEAST,
  tables: [2, 3, 4, 5, 6],
  boxes(size, count) {
    const { seats, stock, held, discards, captions } = layOut(count, 1, size);
    const [top, oldest] = [discards[0], discards.at(-1)];
    return Object.assign(
      { stock, held, discards: { ...oldest, width: top.x + top.width - oldest.x } },
      numbered("caption", Object.values(captions)),
      ...seats.map(({ plate, cards, marks }, seat) => ({
        [`plate ${seat}`]: plate,
        ...numbered(`card ${seat}`, cards),
        ...numbered(`mark ${seat}`, marks),
      })),
    );
  },
  cards(size, count) {
    const { seats, stock } = layOut(count, 1, size);
    return [stock, ...seats.map(({ cards }) => cards[0])];
  },
  pictures: playingCards,
} satisfies LayoutKit<number>;
