/** Which cards lie where, for a picture in a layout. */
import { type Card, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { ofSuit, sortHand } from "#shared/kit/hands.ts";
import { at, range } from "#shared/lists.ts";
import { backArt } from "#web/stage/cards/backs.ts";
import { faceArt } from "#web/stage/cards/faces.ts";
import type { Laid } from "#web/stage/cards/tableau.ts";
import { around, centreOf, type Rect } from "#web/stage/geometry.ts";
import type { Art } from "#web/stage/pen.ts";
import { REST, rows, within } from "#web/stage/strips.ts";
import { isNarrow, type Layout, type SeatBoxes } from "./layout.ts";
import { type Picture, placeOf, playerOf } from "./picture.ts";
import {
  byLayer,
  cardSize,
  closeFan,
  fan,
  handHeight,
  PHONE_CARD,
  pileRow,
  smallRows,
  trickSpread,
} from "./spreads.ts";

/** A card's part of the table: `seat 2`, `taken 2`, `pile stock`, `trick` or `melds 0`. */
export type Zone = string;

export interface PlacedCard extends Laid {
  zone: Zone;
  /** Null for one that is face down. */
  card: Card | null;
  /** In the hand at the bottom, the part of it that can be touched. */
  strip?: Rect;
}

export const backOf = ({ back = "red" }: Picture): Art => backArt(back);

function bySuit(cards: readonly Card[]): Card[][] {
  const sorted = sortHand(cards);
  return [...new Set(sorted.map(suitOf))].map((suit) => ofSuit(sorted, suit));
}

const face = (card: Card, zone: Zone) => ({ name: `card ${card}`, art: faceArt(card), card, zone });
const back = (picture: Picture, name: string, zone: Zone) => ({
  name,
  art: backOf(picture),
  card: null,
  zone,
});

export const seatBoxesOf = (seat: Seat, picture: Picture, layout: Layout): SeatBoxes =>
  at(layout.places, placeOf(seat, picture));

/** A little wider than a card in the hand, unless that would lose a phone the large index. */
export const middleWidth = ({ cardWidth }: Layout): number =>
  cardWidth > PHONE_CARD ? cardWidth * 1.15 : PHONE_CARD;

export const pileBoxes = ({ piles = [] }: Picture, layout: Layout) =>
  pileRow(piles.length, layout.middle, middleWidth(layout));

/** The piles, unless something else has the middle. */
export const pilesOf = <Move>({ piles = [], melds, panel }: Picture<Move>) =>
  melds || panel ? [] : piles;

/** Where a card goes to, or comes from, when it is not seen in its zone. */
export function anchorOf(zone: Zone, picture: Picture, layout: Layout): Rect {
  const pile = pilesOf(picture).findIndex(({ name }) => zone === `pile ${name}`);
  if (pile >= 0) return at(pileBoxes(picture, layout), pile).card;
  const seat = range(picture.seats.length).find((each) => zone === `seat ${each}`);
  const box = seat === undefined ? layout.middle : seatBoxesOf(seat, picture, layout).plate;
  return around(centreOf(box), cardSize(layout.smallWidth));
}

/** `order` is the viewer's own, if they have made one. Cards that it lacks go to its end. */
function ownHand(picture: Picture, layout: Layout, order: readonly Card[] | null): PlacedCard[] {
  const { bottom } = picture;
  const { hand } = at(picture.seats, bottom);
  const zone = `seat ${bottom}`;
  if (typeof hand === "number")
    return closeFan(hand, within(layout.hand, 420), layout.cardWidth).map((where, index) => ({
      ...back(picture, `back ${bottom} ${index}`, zone),
      ...where,
    }));
  const rank = (card: Card): number => (order?.includes(card) ? order.indexOf(card) : hand.length);
  const all = order
    ? [hand.toSorted((a, b) => rank(a) - rank(b))]
    : (picture.groups ?? bySuit(hand));
  const groups = all.filter((group) => group.length > 0);
  const cards = groups.flat();
  const sizes = groups.map((group) => group.length);
  return fan(sizes, layout.hand, layout.cardWidth, Boolean(picture.groups)).map((where, index) => ({
    ...face(at(cards, index), zone),
    ...where,
  }));
}

function seatCards(picture: Picture, layout: Layout): PlacedCard[] {
  const small = (
    cards: readonly Card[],
    box: Rect,
    zone: Zone,
    align: "centre" | "left" | "foot",
  ) => {
    const sorted = sortHand(cards);
    return smallRows(sorted.length, box, layout.smallWidth, align).map((where, index) => ({
      ...face(at(sorted, index), zone),
      box: where,
    }));
  };
  return picture.seats.flatMap(({ hand, taken = [] }, seat): PlacedCard[] => {
    const place = seatBoxesOf(seat, picture, layout);
    const align = place.tray?.y === place.plate.y ? "left" : "centre";
    const tray = place.tray ? small(taken, place.tray, `taken ${seat}`, align) : [];
    if (!place.hand) return tray;
    const zone = `seat ${seat}`;
    if (typeof hand !== "number") return [...tray, ...small(hand, place.hand, zone, "foot")];
    const backs = closeFan(hand, place.hand, layout.smallWidth);
    return [
      ...tray,
      ...backs.map((where, index) => ({
        ...back(picture, `back ${seat} ${index}`, zone),
        ...where,
      })),
    ];
  });
}

const trickBoxes = (picture: Picture, layout: Layout) =>
  trickSpread(picture.seats.length, layout.middle, middleWidth(layout));

function trickCards(picture: Picture, layout: Layout): PlacedCard[] {
  const { trick } = picture;
  if (!trick || picture.melds || picture.panel) return [];
  const boxes = trickBoxes(picture, layout);
  return trick.cards
    .map((card, order) => ({
      ...face(card, "trick"),
      ...at(boxes, placeOf(playerOf(trick, order, picture), picture)),
    }))
    .sort(byLayer);
}

const pileCards = (picture: Picture, layout: Layout): PlacedCard[] =>
  pilesOf(picture).flatMap(({ name, count, faces = [] }, index): PlacedCard[] => {
    const box = at(pileBoxes(picture, layout), index).card;
    const zone = `pile ${name}`;
    // Each card of a face-up pile keeps a slant of its own as others are laid on it.
    const slant = (layer: number): number => (((count - faces.length + layer) % 3) - 1) * 0.06;
    if (faces.length > 0)
      return faces.map((card, layer) => ({ ...face(card, zone), box, turn: slant(layer) }));
    return range(Math.min(3, count)).map((layer) => ({
      ...back(picture, `${zone} ${layer}`, zone),
      box: { ...box, x: box.x - layer, y: box.y - layer * 1.5 },
    }));
  });

/** The trophy's square, and for each line of melds its label and its cards. */
export function meldBoxes({ melds = [], trophy }: Picture, layout: Layout) {
  const label = 22 * layout.scale;
  const line = label + handHeight(layout.cardWidth, isNarrow(layout.middle) && !trophy ? 2 : 1);
  const room = within(
    layout.middle,
    640 * layout.scale,
    line * (melds.length + (trophy ? 1.4 : 0)),
  );
  const part = rows(room, 0, { trophy: trophy ? room.height * 0.5 : 0, lines: REST });
  const height = part("lines").height / melds.length;
  return {
    trophy: within(part("trophy"), part("trophy").height),
    lines: melds.map((each, index) => {
      const box = { ...part("lines"), y: part("lines").y + index * height, height };
      const row = rows(box, 0, { label, cards: REST });
      // The words take the room that a hand keeps for raised cards, so that they lie by their own line.
      const words = { ...row("label"), y: row("label").y + 6 * layout.scale };
      return { ...each, words, cards: row("cards") };
    }),
  };
}

const meldCards = (picture: Picture, layout: Layout): PlacedCard[] =>
  meldBoxes(picture, layout).lines.flatMap(({ groups, cards }, line) => {
    const sizes = groups.map((group) => group.length).filter((size) => size > 0);
    return fan(sizes, cards, layout.cardWidth, true).map(({ box }, index) => ({
      ...face(at(groups.flat(), index), `melds ${line}`),
      box,
    }));
  });

/** Every card on the table, lowest first. The second of a card, from a second deck, is numbered. */
export function layCards(
  picture: Picture,
  layout: Layout,
  order: readonly Card[] | null,
): PlacedCard[] {
  const seen = new Map<string, number>();
  const numbered = (placed: PlacedCard): PlacedCard => {
    const copy = (seen.get(placed.name) ?? 0) + 1;
    seen.set(placed.name, copy);
    return copy === 1 ? placed : { ...placed, name: `${placed.name} ${copy}` };
  };
  // The hand is named first, so that its cards keep their names whatever others play.
  const hand = ownHand(picture, layout, order).map(numbered);
  const rest = [seatCards, pileCards, trickCards, meldCards].flatMap((lay) => lay(picture, layout));
  return [...rest.map(numbered), ...hand];
}
