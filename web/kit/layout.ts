/** Where everything lies on a card table of two to eight, for the scene and the panels over it. */
import { at, range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { boxOf, CARD_RATIO, isRoomy, type Rect, type Size } from "#web/stage/geometry.ts";
import type { LeastSizes } from "#web/stage/least.ts";
import { columns, REST, rows, within } from "#web/stage/strips.ts";
import { type Picture, placeOf } from "./picture.ts";
import { handHeight, PHONE_CARD } from "./spreads.ts";

/** One seat's room. What there is no room or need for is null. */
export interface SeatBoxes {
  plate: Rect;
  tag: Rect | null;
  hand: Rect | null;
  /** For the cards that it has taken. */
  tray: Rect | null;
}

export interface Layout {
  /** 1 on a phone, and more on a larger screen. */
  scale: number;
  facts: Rect;
  strip: Rect | null;
  /** Clockwise from the bottom. */
  places: SeatBoxes[];
  /** The trick, the piles, the melds or a panel. */
  middle: Rect;
  /** The hand at the bottom. */
  hand: Rect;
  /** The widest that a card may be in that hand, and at another place. */
  cardWidth: number;
  smallWidth: number;
}

/** All that a layout depends on besides its size. */
export interface Needs {
  seats: number;
  /** Whether the middle wants the table's whole width, as a panel and melds do. */
  wide: boolean;
  /** Whether other hands are face up, as in a replay. */
  open: boolean;
  tags: boolean;
  trays: boolean;
  strip: boolean;
  /** Whether the hand at the bottom has been laid down in melds, which then have its room too. */
  laidDown?: boolean;
  /** Whether that hand is face down, as for a watcher, and so needs no more room than another. */
  faceDown?: boolean;
  handSize?: number;
}

export const needsOf = (picture: Picture): Needs => ({
  seats: picture.seats.length,
  wide: Boolean(picture.panel || picture.melds),
  open: picture.seats.some(
    ({ hand }, seat) => placeOf(seat, picture) > 0 && typeof hand !== "number" && hand.length > 0,
  ),
  tags: picture.seats.some(({ tag }) => tag),
  trays: picture.seats.some(({ taken }) => taken),
  strip: Boolean(picture.strip),
  laidDown: picture.melds?.some(({ seat }) => seat === picture.bottom),
  faceDown: typeof at(picture.seats, picture.bottom).hand === "number",
  handSize: picture.handSize,
});

export const LEAST: LeastSizes = [
  { width: 320, height: 400 },
  { width: 360, height: 384 },
  { width: 500, height: 330 },
];

const GAP = 4;
/** The narrowest plate that shows enough of a name. */
const NARROWEST = 98;
/** The longest plate, in its own heights. It holds most names of the greatest length. */
const LONGEST = 5.4;
/** The most cards that one row on an upright phone leaves a finger's width each. */
const ONE_ROW = 7;

/** The heights of a seat's parts. One of 0 is left out. */
type Parts = Record<keyof SeatBoxes, number>;

const used = (box: Rect): Rect | null => (box.height > 0 ? box : null);

const heightOf = (parts: Parts): number =>
  Object.values(parts).reduce((total, part) => total + (part > 0 ? part + 2 : 0), -2);

function slices(box: Rect, count: number, way: "across" | "down"): Rect[] {
  const [start, length] = way === "across" ? (["x", "width"] as const) : (["y", "height"] as const);
  const step = (box[length] + GAP) / count;
  return range(count).map((index) => ({
    ...box,
    [start]: box[start] + index * step,
    [length]: step - GAP,
  }));
}

/** A seat's parts one under another, in the middle of a cell. */
function stacked(cell: Rect, { hand, plate, tag, tray }: Parts): SeatBoxes {
  const parts = { hand, plate, tag, tray };
  const row = rows(within(cell, cell.width, heightOf(parts)), 2, parts);
  return {
    hand: used(row("hand")),
    plate: within(row("plate"), plate * LONGEST),
    tag: used(row("tag")),
    tray: used(row("tray")),
  };
}

/** A seat that has a whole line to itself: its tag, its plate and its tray, side by side. */
function inline(line: Rect, { hand, plate, tag, tray }: Parts): SeatBoxes {
  const row = rows(line, 2, { hand, plate });
  const width = clamp(line.width * 0.41, NARROWEST, plate * LONGEST);
  const part = columns(within(row("plate"), plate * 15), GAP, {
    tag: REST,
    plate: width,
    tray: REST,
  });
  const beside = Math.min(part("tag").width, plate * 2.8);
  const tagRoom = { ...part("tag"), x: part("plate").x - GAP - beside, width: beside };
  return {
    hand: used(within(row("hand"), plate * 9)),
    plate: part("plate"),
    tag: used(within(tagRoom, tagRoom.width, tag)),
    tray: tray > 0 ? part("tray") : null,
  };
}

type Seating = Pick<Layout, "places" | "middle">;

/** Round the edge, so that of four seats, partners face each other. */
function ring(cloth: Rect, seats: number, parts: Parts, open: boolean): Seating {
  // How many sit down each side, and how many across the top.
  const low = cloth.height < parts.plate * 8 && cloth.width >= NARROWEST * (seats - 3) - GAP;
  const each = seats > 6 && !low ? 2 : Number(seats > 2);
  const across = seats - 1 - 2 * each;
  const spacious = cloth.height >= parts.plate * (across === 1 ? 7.6 : 9.4);
  const far = { ...parts, hand: open || spacious ? parts.hand : 0 };
  const tight = open && each === 2 && cloth.height < parts.plate * 8.5;
  const shared = { ...far, tag: tight ? 0 : parts.tag, tray: spacious ? parts.tray : 0 };
  const row = rows(cloth, GAP, {
    far: across === 0 ? 0 : heightOf(across === 1 ? { ...far, tag: 0, tray: 0 } : shared),
    between: REST,
    own: parts.plate,
  });
  // On a low, wide table, open hands fit at the sides only if those run beside the lines too.
  const flanking = open && low && cloth.width >= parts.plate * 17.5;
  const widest = parts.plate * (flanking ? 4 : LONGEST);
  const side = each > 0 ? clamp(cloth.width * 0.29, NARROWEST, widest) : 0;
  const split = (box: Rect) => columns(box, GAP, { left: side, middle: REST, right: side });
  const line = (name: "far" | "own"): Rect => (flanking ? split(row(name))("middle") : row(name));
  const top = flanking && across === 1 ? cloth.y : row("between").y;
  const foot = flanking ? cloth.y + cloth.height : row("between").y + row("between").height;
  const column = split({ ...cloth, y: top, height: foot - top });

  /** An open hand comes before the tag, and the tag before a tray or a hidden hand. */
  function beside(cell: Rect): SeatBoxes {
    const least = parts.hand * 0.75;
    const first = { ...parts, hand: open ? least : 0, tray: 0 };
    const bare = { ...first, hand: 0, tag: cell.height >= heightOf(first) ? parts.tag : 0 };
    const spare = cell.height - heightOf(bare) - 2;
    const room = (wanted: number, left: number): number =>
      left >= least ? Math.min(wanted, left) : 0;
    const hand = open ? room(parts.hand * 1.7, spare) : room(far.hand, spare - parts.tray - 2);
    const tray = room(parts.tray * 1.7, spare - hand - 2);
    return stacked(cell, { ...bare, hand, tray });
  }

  return {
    places: [
      inline(line("own"), { ...parts, hand: 0 }),
      ...slices(column("left"), each, "down").map(beside).reverse(),
      ...(across === 1
        ? [inline(line("far"), far)]
        : slices(row("far"), across, "across").map((cell) => stacked(cell, shared))),
      ...slices(column("right"), each, "down").map(beside),
    ],
    middle: split(row("between"))("middle"),
  };
}

/**
 * In a line or two along the top, which leaves the middle the whole width. The bottom seat comes
 * last there, unless it can have a line of its own.
 */
function gallery(cloth: Rect, seats: number, parts: Parts, open: boolean): Seating {
  const linesFor = (count: number): number =>
    count > Math.max(4, Math.floor(cloth.width / NARROWEST)) ? 2 : 1;
  const spare = cloth.height / parts.plate - 2 * linesFor(seats - 1);
  const spacious = spare >= 8.2;
  // Open hands come with no controls in the middle, which then needs less.
  const apart = spare >= (open ? 5 : 7);
  const count = seats - Number(apart);
  const lines = linesFor(count);
  const hand = lines === 1 && (open || spacious) ? parts.hand * (open ? 1.7 : 1) : 0;
  const shown = { ...parts, hand, tray: 0 };
  const row = rows(cloth, GAP, {
    top: lines * (heightOf(shown) + GAP) - GAP,
    middle: REST,
    own: apart ? parts.plate : 0,
  });
  const first = Math.ceil(count / lines);
  const top = slices(row("top"), lines, "down")
    .flatMap((line, index) => slices(line, index === 0 ? first : count - first, "across"))
    .map((cell) => stacked(cell, shown));
  const own = apart ? inline(row("own"), { ...shown, hand: 0 }) : at(top, seats - 1);
  return { places: [{ ...own, hand: null }, ...top.slice(0, seats - 1)], middle: row("middle") };
}

/** Whether a hand needs two rows. A phone on its side is wider, and has no height for them. */
export const isNarrow = ({ width }: Size): boolean => width < 480;

export function layOut(size: Size, needs: Needs): Layout {
  const { seats, wide, open, handSize = Infinity } = needs;
  const roomy = isRoomy(size);
  const scale = clamp(Math.min(size.width / 560, size.height / 580), 1, 1.7);
  const table = within(boxOf(size.width, size.height, roomy ? 12 : 6), 860 * scale, 720 * scale);
  const crowded = wide || open;
  const deep = isNarrow(table) && handSize > ONE_ROW && table.height >= (crowded ? 560 : 0);
  const cardWidth = roomy
    ? clamp(table.height * 0.14, 76, 150)
    : clamp(
        table.height * (deep || crowded ? 0.132 : 0.15) - (crowded ? 6 : 0),
        46,
        scale > 1.15 ? 84 : PHONE_CARD,
      );
  const smallWidth = (roomy ? 29 : 25) * scale;
  const held = needs.faceDown ? handHeight(smallWidth, 1) : handHeight(cardWidth, deep ? 2 : 1);
  const frame = rows(table, roomy ? 2 * GAP : GAP, {
    facts: 38 * scale,
    strip: needs.strip ? 24 * scale : 0,
    cloth: REST,
    hand: needs.laidDown ? 0 : held,
  });
  const parts = {
    hand: smallWidth * CARD_RATIO,
    plate: (table.height < 450 ? 34 : 38) * scale,
    tag: needs.tags ? 19 * scale : 0,
    tray: needs.trays ? smallWidth * CARD_RATIO : 0,
  };
  const seating = wide && !(roomy && size.height >= 700) ? gallery : ring;
  return {
    scale,
    facts: within(frame("facts"), 540 * scale),
    strip: used(within(frame("strip"), 480 * scale)),
    ...seating(frame("cloth"), seats, parts, open),
    hand: frame("hand"),
    cardWidth,
    smallWidth,
  };
}
