import { DECK } from "../../../shared/cards/cards.ts";
import { LEAST, layOut, type Needs } from "../../../web/games/broken-ark/layout.ts";
import { closeFan, cross, fan, shelf } from "../../../web/games/broken-ark/scene/spreads.ts";
import { type LayoutKit, playingCards } from "../layouts.ts";

const isUsed = ({ height }) => height !== 0;

export default {
  least: LEAST,
  tables: [true, false].flatMap((auction) => [
    { auction, open: false, bids: true },
    { auction, open: false, bids: false },
    { auction, open: true, bids: false },
  ]),
  boxes(size, needs) {
    const { facts, detentions, middle, biddingBox, places } = layOut(size, needs);
    const optional = places.flatMap(({ hand, tray }, place) => [
      [`hand ${place}`, hand],
      [`tray ${place}`, tray],
    ]);
    return {
      facts,
      detentions,
      middle,
      ...(needs.auction && needs.bids && { biddingBox }),
      ...Object.fromEntries(places.map(({ plate }, place) => [`plate ${place}`, plate])),
      ...Object.fromEntries(optional.filter(([, box]) => isUsed(box))),
    };
  },
  cards(size, needs) {
    const { places, middle, cardWidth, smallWidth } = layOut(size, needs);
    const [own, ...others] = places;
    const hands = others.map(({ hand }) => hand).filter(isUsed);
    return [
      fan(DECK.slice(0, 13), own.hand, cardWidth)[0].box,
      ...(needs.auction ? [] : [cross(middle, cardWidth * 1.15)[0].box]),
      ...hands.map((hand) =>
        needs.open
          ? shelf(13, hand, smallWidth, "centre")[0]
          : closeFan(13, hand, smallWidth)[0].box,
      ),
      ...places
        .filter(({ tray }) => isUsed(tray))
        .map(({ tray }) => shelf(18, tray, smallWidth, "centre")[0]),
    ];
  },
  pictures: playingCards,
} satisfies LayoutKit<Needs>;
