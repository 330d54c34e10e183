/** How cards lie in the boxes that the layout gives them. */
import { type Card, suitOf } from "../../../../shared/cards/cards.ts";
import { best, range } from "../../../../shared/lists.ts";
import { around, CARD_RATIO, centreOf, type Rect, type Size } from "../../../stage/geometry.ts";

export interface Lie {
  box: Rect;
  /** In radians, clockwise. */
  turn: number;
}

export interface HeldLie extends Lie {
  /** The part that no other card covers. */
  strip: Rect;
}

const TARGET = 44;
/** Room above the hand, in card widths, for the cards that may be played to stand up in. */
export const RAISE = 0.12;

export const cardSize = (width: number): Size => ({ width, height: width * CARD_RATIO });

/** Where the second row starts: between two suits if both rows then fit, and else half way. */
function breakPoint(cards: readonly Card[], fit: number): number {
  const suits = cards.map(suitOf);
  const half = Math.floor(cards.length / 2);
  const clean = range(fit + 1).filter(
    (index) => cards.length - index <= fit && suits[index] !== suits[index - 1],
  );
  return clean.length > 0 ? best(clean, (index) => -Math.abs(index - half - 0.25)) : half;
}

/** One row, bowed so that its ends are `bow` lower than its middle would be in a full hand. */
function arc(
  count: number,
  middle: number,
  top: number,
  size: Size,
  step: number,
  reach: number,
  bow: number,
): Lie[] {
  return range(count).map((index) => {
    const offset = (index - (count - 1) / 2) * step;
    const y = top + size.height / 2 + bow * (offset / reach) ** 2;
    return { box: around({ x: middle + offset, y }, size), turn: (2 * bow * offset) / reach ** 2 };
  });
}

/** The hand at the bottom. Where the box allows, it takes two rows before a strip gets too thin. */
export function fan(cards: readonly Card[], box: Rect, width: number): HeldLie[] {
  const size = cardSize(width);
  const span = Math.min(box.width - width - 8, width * 0.6 * 12 + 100);
  const fit = Math.floor(span / TARGET) + 1;
  const spare = box.height - size.height - width * RAISE;
  const deep = spare >= TARGET;
  const split = deep && cards.length > fit ? breakPoint(cards, fit) : 0;
  const bow = deep ? Math.min(8, (spare - TARGET) / 3) : spare * 0.7;
  const drop = deep ? spare - bow * 1.5 : 0;
  return [split, cards.length - split].flatMap((count, row) => {
    const step = Math.min(Math.max(width * 0.62, TARGET + 6), span / Math.max(1, count - 1));
    const top = box.y + width * RAISE + (split > 0 ? row * drop : drop / 2);
    return arc(count, centreOf(box).x, top, size, step, span / 2, bow).map((lie, index) => ({
      ...lie,
      strip: {
        ...lie.box,
        width: index === count - 1 ? width : Math.min(width, step),
        height: row === 0 ? Math.min(size.height, drop) : size.height,
      },
    }));
  });
}

/** A hidden hand, held close. */
export function closeFan(count: number, box: Rect, width: number): Lie[] {
  const size = cardSize(Math.min(width, (box.height - 5) / CARD_RATIO));
  const step = Math.min(size.width * 0.26, (box.width - size.width * 1.5) / 12);
  const bow = size.width * 0.2;
  const top = box.y + box.height - size.height - bow;
  return arc(count, centreOf(box).x, top, size, step, step * 6, bow);
}

/** Small cards in as many rows as it takes for every index to show. */
export function shelf(count: number, box: Rect, width: number, align: "centre" | "left"): Rect[] {
  const size = cardSize(Math.min(width, box.height / CARD_RATIO));
  const span = box.width - size.width;
  const room = 1 + Math.floor((box.height - size.height) / (size.width * 0.8));
  const lines = Math.min(room, Math.ceil(count / (1 + Math.floor(span / (size.width * 0.52)))));
  const each = Math.ceil(count / lines);
  const step = Math.min(size.width + 2, span / Math.max(1, each - 1));
  const drop = Math.min(size.height + 2, (box.height - size.height) / Math.max(1, lines - 1));
  const left = box.x + (align === "left" ? 0 : (span - step * (each - 1)) / 2);
  return range(count).map((index) => ({
    x: left + (index % each) * step,
    y: box.y + Math.floor(index / each) * drop,
    ...size,
  }));
}

const HEADINGS = [
  { x: 0, y: 1, turn: 0.02 },
  { x: -1, y: 0, turn: -0.05 },
  { x: 0, y: -1, turn: -0.02 },
  { x: 1, y: 0, turn: 0.05 },
];

/** The trick's four cards, clockwise from the bottom, each towards whoever played it. */
export function cross(box: Rect, widest: number): Lie[] {
  const size = cardSize(Math.min(widest, box.width / 2.55, box.height / CARD_RATIO / 1.75));
  const across = Math.min(size.width * 1.08, (box.width - size.width) / 2 - 2);
  const down = Math.min(size.height * 0.53, (box.height - size.height) / 2);
  const { x, y } = centreOf(box);
  return HEADINGS.map((heading) => ({
    box: around({ x: x + heading.x * across, y: y + heading.y * down }, size),
    turn: heading.turn,
  }));
}
