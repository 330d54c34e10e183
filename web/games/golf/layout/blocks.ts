/** The inside of one seat and of the piles, for a given width of card. */

import { COLUMNS, columnOf, POSITIONS } from "#shared/games/golf/grid.ts";
import { range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { CARD_RATIO, type Point, type Rect, type Size } from "#web/stage/geometry.ts";

export interface SeatLayout {
  /** The patch of cloth under the plate and the cards, which tells this seat from the next. */
  mat: Rect;
  plate: Rect;
  /** By position. */
  cards: Rect[];
  /** By column: the space between its two cards, which the pair mark fills. */
  marks: Rect[];
  /** The strip between the two rows, as wide as the plate. */
  middle: Rect;
}

export interface PilesLayout {
  stock: Rect;
  /** The last few discards, top card first. */
  discards: Rect[];
  held: Rect;
  captions: { stock: Rect; discards: Rect; held: Rect };
}

const NARROWEST_PLATE = 92;
const CAPTION = 20;
const DISCARDS_SHOWN = 3;

const cardOf = (width: number): Size => ({ width, height: Math.round(width * CARD_RATIO) });

function seatMeasures(width: number, own: boolean) {
  const card = cardOf(width);
  const across = Math.round(clamp(width * 0.11, 3, 12));
  const down = own ? Math.round(clamp(width * 0.3, 20, 28)) : width < 56 ? 16 : 18;
  const plate = Math.round(clamp(width * 0.5, 34, 46));
  const top = plate + across;
  return { card, across, down, plate, top, grid: 3 * width + 2 * across };
}

export function seatSize(width: number, own: boolean): Size {
  const { card, across, down, top, grid } = seatMeasures(width, own);
  const margin = own ? 0 : across;
  return {
    width: Math.max(grid + 2 * margin, NARROWEST_PLATE),
    height: top + 2 * card.height + down + margin,
  };
}

export function laySeat({ x, y }: Point, width: number, own: boolean): SeatLayout {
  const { card, across, down, plate, top, grid } = seatMeasures(width, own);
  const size = seatSize(width, own);
  const whole = size.width;
  const left = (column: number): number =>
    x + Math.floor((whole - grid) / 2) + column * (width + across);
  const middle = { x, y: y + top + card.height, width: whole, height: down };
  return {
    mat: { x, y, ...size },
    plate: { x, y, width: whole, height: plate },
    cards: POSITIONS.map((position) => ({
      x: left(columnOf(position)),
      y: position < COLUMNS.length ? y + top : middle.y + down,
      ...card,
    })),
    marks: COLUMNS.map((column) => ({ ...middle, x: left(column), width })),
    middle,
  };
}

function pileMeasures(width: number) {
  // Each older discard shows just its index.
  const peek = Math.round(width < 62 ? width * 0.42 : width * 0.29);
  const fan = width + (DISCARDS_SHOWN - 1) * peek;
  return { card: cardOf(width), peek, fan, gap: Math.round(clamp(width * 0.26, 12, 30)) };
}

/** In a row, or `stacked` with the discards under the stock and the held card. */
export function pilesSize(width: number, stacked: boolean): Size {
  const { card, fan, gap } = pileMeasures(width);
  const height = card.height + CAPTION;
  if (stacked) return { width: 2 * (width + gap), height: 2 * height + 4 };
  return { width: 2 * width + fan + 3 * gap, height };
}

export function layPiles({ x, y }: Point, width: number, stacked: boolean): PilesLayout {
  const { card, peek, fan, gap } = pileMeasures(width);
  const size = pilesSize(width, stacked);
  const stock = { x: x + Math.floor(gap / 2), y, ...card };
  const held = { ...stock, x: stock.x + size.width - gap - width };
  const spread = {
    x: x + Math.floor((size.width - fan) / 2),
    y: y + size.height - CAPTION - card.height,
    width: fan,
    height: card.height,
  };
  const under = (box: Rect): Rect => ({
    x: box.x - Math.floor(gap / 2),
    y: box.y + box.height + 4,
    width: box.width + gap,
    height: CAPTION - 4,
  });
  return {
    stock,
    held,
    discards: range(DISCARDS_SHOWN).map((depth) => ({
      x: spread.x + fan - width - depth * peek,
      y: spread.y,
      ...card,
    })),
    captions: {
      stock: under(stock),
      discards: under({ ...spread, x: spread.x + peek, width: fan - peek }),
      held: under(held),
    },
  };
}
