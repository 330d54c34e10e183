/** How cards lie in the boxes that the layout gives them. None covers another's rank or suit. */
import { at, best, range, sum } from "#shared/lists.ts";
import { around, CARD_RATIO, centreOf, type Rect, type Size } from "#web/stage/geometry.ts";

export interface TurnedBox {
  box: Rect;
  /** In radians, clockwise. */
  turn: number;
}

export interface HeldBox extends TurnedBox {
  /** The part that no other card covers. */
  strip: Rect;
}

/** The widest card that has the large index. */
export const PHONE_CARD = 61;
/** The corner that holds that index, in card widths. A wider card's is smaller. */
export const INDEX: Size = { width: 0.44, height: 0.8 };
/** How far a chosen card stands out of the hand, in card widths. */
export const RAISE = 0.17;
const ROW = INDEX.height + RAISE;
/** What parts two groups, in card widths. */
const PARTING = 0.64;
const FINGER = 44;

export const cardSize = (width: number): Size => ({ width, height: width * CARD_RATIO });

export const handHeight = (width: number, lines: number): number =>
  width * (RAISE + CARD_RATIO + (lines - 1) * ROW);

/** The indices at which each group after the first begins. */
const startsOf = (groups: readonly number[]): number[] =>
  groups.slice(1).map((_, index) => sum(groups.slice(0, index + 1)));

/** The first index of each line, and the end. A line ends with a group if that costs little. */
function breaks(
  count: number,
  lines: number,
  starts: readonly number[],
  longest: number,
): number[] {
  const clean = starts.filter((start) => Math.max(start, count - start) <= longest);
  if (lines === 2 && clean.length > 0)
    return [0, best(clean, (start) => -Math.abs(start - count / 2 + 0.25)), count];
  return range(lines + 1).map((line) => Math.floor((line * count) / lines));
}

/**
 * The hand at the bottom, given the size of each group in it. Of one, two or three lines it takes
 * those that leave the most of each card to touch, unless the cards would be smaller than in one.
 * With `apart`, a gap parts the groups.
 */
export function fan(
  groups: readonly number[],
  box: Rect,
  widest: number,
  apart = false,
): HeldBox[] {
  const count = sum(groups);
  const starts = startsOf(groups);
  const gaps = apart ? starts : [];
  // Groups that stand apart are not broken between two lines.
  const whole = Math.min(...gaps.map((gap) => Math.max(gap, count - gap)));
  const plans = (gaps.length > 0 ? [1, 2] : [1, 2, 3]).map((lines) => {
    const split = lines === 2 && gaps.length > 0;
    const most = split ? whole : Math.ceil(count / lines);
    const parted = (gaps.length - Number(split)) * PARTING;
    const largest = Math.min(
      widest,
      box.height / handHeight(1, lines),
      box.width / (1 + Math.max(0, most - 1) * INDEX.width + parted),
    );
    // A slightly smaller card is worth it if every one then has a finger's width.
    const snug = (box.width - (most - 1) * FINGER) / (1 + parted);
    const width = snug >= largest * 0.9 ? Math.min(snug, largest) : largest;
    const span = box.width - width * (1 + parted);
    return {
      lines,
      most,
      width,
      span,
      touch: Math.min(FINGER, width, span / Math.max(1, most - 1)),
    };
  });
  const legible = plans.filter((plan) => plan.width >= at(plans, 0).width * 0.9);
  const { lines, most, width, span } = best(legible, (plan) => plan.touch + plan.width / 2);
  const size = cardSize(width);
  const top = box.y + (box.height - handHeight(width, lines)) / 2 + width * RAISE;
  const fit = Math.floor(span / Math.max(FINGER, width / 2)) + 1;
  const cuts = breaks(count, lines, starts, Math.max(most, fit));

  return range(lines).flatMap((line) => {
    const [first, end] = [at(cuts, line), at(cuts, line + 1)];
    const wanted = Math.max(width * 0.76, Math.min(width - 2, FINGER + 4));
    const step = Math.min(wanted, span / Math.max(1, end - first - 1));
    const offset = (index: number): number =>
      (index - first) * step +
      gaps.filter((gap) => gap > first && gap <= index).length * PARTING * width;
    const left = centreOf(box).x - (offset(end - 1) + width) / 2;
    return range(end - first).map((place) => {
      const index = first + place;
      const card = { x: left + offset(index), y: top + line * ROW * width, ...size };
      const strip = {
        ...card,
        width: index === end - 1 ? width : Math.min(width, offset(index + 1) - offset(index)),
        height: line === lines - 1 ? size.height : ROW * width,
      };
      return { box: card, turn: 0, strip };
    });
  });
}

/** A hidden hand, held close. */
export function closeFan(count: number, box: Rect, widest: number): TurnedBox[] {
  const size = cardSize(Math.min(widest, box.height / (CARD_RATIO + 0.2)));
  const step = Math.min(size.width * 0.3, (box.width - size.width * 1.5) / Math.max(12, count));
  const reach = step * Math.max(6, count / 2);
  const bow = size.width * 0.2;
  const y = box.y + box.height - size.height / 2 - bow;
  return range(count).map((index) => {
    const offset = (index - (count - 1) / 2) * step;
    const centre = { x: centreOf(box).x + offset, y: y + bow * (offset / reach) ** 2 };
    return { box: around(centre, size), turn: (2 * bow * offset) / reach ** 2 };
  });
}

/** Small cards, in as many lines as show the most of each. They lie at the top, or centred at the foot. */
export function smallRows(
  count: number,
  box: Rect,
  widest: number,
  align: "centre" | "left" | "foot",
): Rect[] {
  const size = cardSize(Math.min(widest, box.height / CARD_RATIO));
  const span = box.width - size.width;
  const room = 1 + Math.floor((box.height - size.height) / (size.width * INDEX.height));
  const lines = Math.min(room, Math.ceil(count / (1 + Math.floor(span / (size.width * 0.52)))));
  const each = Math.ceil(count / lines);
  const step = Math.min(size.width * 0.62, span / Math.max(1, each - 1));
  const drop = Math.min(size.height + 2, (box.height - size.height) / Math.max(1, lines - 1));
  const left = box.x + (align === "left" ? 0 : (span - step * (each - 1)) / 2);
  const top = box.y + (align === "foot" ? box.height - size.height - drop * (lines - 1) : 0);
  return range(count).map((index) => ({
    x: left + (index % each) * step,
    y: top + Math.floor(index / each) * drop,
    ...size,
  }));
}

/** An index is at the top left, so a card lower or further right lies over its neighbours. */
export const byLayer = (a: TurnedBox, b: TurnedBox): number =>
  a.box.x + a.box.y - b.box.x - b.box.y;

export const coversIndex = (over: Rect, under: Rect): boolean =>
  over.x < under.x + under.width * INDEX.width &&
  over.y < under.y + under.width * INDEX.height &&
  over.x + over.width > under.x &&
  over.y + over.height > under.y;

/** In a ring: the largest cards that leave every index clear. */
function rosette(seats: number, box: Rect, widest: number): TurnedBox[] {
  const { x, y } = centreOf(box);
  for (let width = Math.min(widest, box.width / 2.45, box.height / 2.3); ; width *= 0.95) {
    const size = cardSize(width);
    const reach = Math.max(1, seats / 4.6);
    const across = Math.min(width * 1.08 * reach, (box.width - width) / 2 - 2);
    // A ring of many grows taller, as a phone has no more width. A margin keeps it off the plates.
    const down = Math.min(size.height * 0.54 * reach ** 1.5, (box.height * 0.9 - size.height) / 2);
    const boxes = range(seats).map((place) => {
      const angle = (2 * Math.PI * place) / seats;
      const centre = { x: x - Math.sin(angle) * across, y: y + Math.cos(angle) * down };
      return { box: around(centre, size), turn: -0.05 * Math.sin(angle) };
    });
    const layers = boxes.toSorted(byLayer);
    const clear = layers.every((over, layer) =>
      layers.slice(0, layer).every((under) => !coversIndex(over.box, under.box)),
    );
    if (clear) return boxes;
  }
}

/** In two lines, with the bottom seat's card between its neighbours', and the rest over them. */
function twoLines(seats: number, box: Rect, widest: number): TurnedBox[] {
  const { x, y } = centreOf(box);
  const step = 1.06;
  const across = Math.max(3, seats - 3) * step;
  const size = cardSize(Math.min(widest, box.width / across, box.height / (CARD_RATIO + ROW)));
  const card = (column: number, line: number): TurnedBox => ({
    box: around({ x: x + column * step * size.width, y: y + line * ROW * size.width }, size),
    turn: 0,
  });
  const far = range(seats - 3).map((index) => card(index - (seats - 4) / 2, -0.5));
  return [card(0, 0.5), card(-1, 0.5), ...far, card(1, 0.5)];
}

/** A trick's places, clockwise from the bottom. On a low table, a ring of many would be tiny. */
export const trickSpread = (seats: number, box: Rect, widest: number): TurnedBox[] =>
  (seats > 4 && box.width > box.height * 1.5 && box.height < widest * 2.5 ? twoLines : rosette)(
    seats,
    box,
    widest,
  );

/** Piles side by side, each with a line for its label under it. */
export function pileRow(
  count: number,
  box: Rect,
  widest: number,
): Record<"card" | "label" | "badge", Rect>[] {
  const line = Math.max(18, widest * 0.24);
  const step = Math.min(box.width / count, widest * 1.5);
  const size = cardSize(Math.min(widest, step - 10, (box.height - line - 4) / CARD_RATIO));
  const { x, y } = centreOf(box);
  return range(count).map((index) => {
    const middle = x + (index - (count - 1) / 2) * step;
    const card = around({ x: middle, y: y - line / 2 }, size);
    const under = { x: middle, y: card.y + card.height + 2 + line / 2 };
    const corner = { x: card.x + card.width * 0.86, y: card.y + card.width * 0.14 };
    const badge = around(corner, { width: card.width * 0.6, height: card.width * 0.6 });
    return { card, label: around(under, { width: step, height: line }), badge };
  });
}
