import { LEAST, layOut, type Needs } from "#web/kit/layout.ts";
import { closeFan, fan, pileRow, smallRows, trickSpread } from "#web/kit/spreads.ts";
import { type LayoutKit, playingCards } from "./layouts.ts";

const EITHER = [false, true];

/** The layout test's kit for any game on the card table. `most` is its largest hand. */
export const cardLayout = (seatings: number[], most = 13): LayoutKit<Needs> => ({
  least: LEAST,
  tables: seatings.flatMap((seats) =>
    EITHER.flatMap((wide) =>
      EITHER.flatMap((open) => [
        { seats, wide, open, tags: true, trays: !wide, strip: !wide && seats <= 4 },
        { seats, wide, open, tags: false, trays: false, strip: false, handSize: 7 },
        { seats, wide, open, tags: true, trays: seats === 4, strip: false, faceDown: true },
      ]),
    ),
  ),
  boxes(size, needs) {
    const { facts, strip, middle, hand, places } = layOut(size, needs);
    const parts = places.flatMap((place, index) =>
      Object.entries(place).map(([part, box]) => [`${part} ${index}`, box]),
    );
    const all = [...Object.entries({ facts, strip, middle, hand }), ...parts];
    return Object.fromEntries(all.filter(([, box]) => box));
  },
  cards(size, needs) {
    const { places, middle, hand, cardWidth, smallWidth } = layOut(size, needs);
    const boxes = (part) => places.flatMap((place) => place[part] ?? []);
    return [
      (needs.faceDown ? closeFan(most, hand, cardWidth) : fan([most], hand, cardWidth))[0].box,
      trickSpread(needs.seats, middle, cardWidth)[0].box,
      pileRow(2, middle, cardWidth)[0].card,
      ...boxes("hand").map((box) => closeFan(most, box, smallWidth)[0].box),
      ...boxes("tray").map((box) => smallRows(18, box, smallWidth, "centre")[0]),
    ];
  },
  pictures: playingCards,
});
