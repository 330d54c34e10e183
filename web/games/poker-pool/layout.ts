/** Where the table, the hands and the controls lie, and how the cloth maps onto the screen. */

import { LENGTH, type Point as Spot, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import {
  around,
  boxOf,
  CARD_RATIO,
  centreOf,
  isRoomy,
  type Point,
  type Rect,
  type Size,
} from "#web/stage/geometry.ts";
import type { LeastSizes } from "#web/stage/least.ts";
import { columns, REST, rows, within } from "#web/stage/strips.ts";
import { RAIL } from "./outline.ts";

export const OUTER = { length: LENGTH + 2 * RAIL, width: WIDTH + 2 * RAIL };

export interface Layout {
  /** Whether the table stands on end, with its head at the bottom. */
  upright: boolean;
  table: Rect;
  /** The table and what is bare round it, over which a cue may reach. */
  floor: Rect;
  /** The controls on either side of the table. */
  power: Rect;
  aim: Rect;
  /** The viewer's and then the opponent's. */
  hands: { plate: Rect; cards: Rect }[];
}

/** What the layout must make room for. */
export interface Sitting {
  /** There is no opponent to make room for. */
  alone: boolean;
  /** The viewer takes no shot, and needs no controls. */
  watching: boolean;
}

export const LEAST: LeastSizes = [
  { width: 320, height: 380 },
  { width: 360, height: 290 },
];

const FLANK = 34;
/** The hands leave their own ends of the screen only for a table this much longer. */
const WORTH_MOVING = 1.04;

/** The table as large as it can be in a box, with a control against each side. */
function fitTable(
  box: Rect,
  gap: number,
  control: number,
  upright: boolean,
): Omit<Layout, "hands"> {
  const room = columns(box, gap, { power: control, table: REST, aim: control })("table");
  const [width, height] = upright ? [OUTER.width, OUTER.length] : [OUTER.length, OUTER.width];
  const scale = Math.min(room.width / width, room.height / height);
  const table = within(room, width * scale, height * scale);
  const beside = (x: number): Rect =>
    within({ ...box, x, width: control }, control, clamp(table.height, 240, 8 * control));
  return {
    upright,
    table,
    floor: around(centreOf(table), {
      width: control > 0 ? table.width + 2 * gap : box.width,
      height: box.height + 2 * gap,
    }),
    power: beside(table.x - gap - control),
    aim: beside(table.x + table.width + gap),
  };
}

const lengthOf = ({ table }: Layout): number => Math.max(table.width, table.height);

/** Tries the table both ways round and the hands in each of their places, and takes the longest table. */
export function layOut(size: Size, { alone, watching }: Sitting): Layout {
  const [bar, gap, wide, plate] = isRoomy(size) ? [72, 16, 56, 330] : [42, 4, 44, 208];
  const control = watching ? 0 : wide;
  const whole = boxOf(size.width, size.height, gap);
  const hand = (box: Rect): Layout["hands"][number] => {
    const cards = Math.min(box.width * 0.46, (5.3 * bar) / CARD_RATIO);
    const part = columns(within(box, cards + plate + 6), 6, { plate: REST, cards });
    return { plate: within(part("plate"), plate, Math.min(bar, 52)), cards: part("cards") };
  };
  const fit = (box: Rect, upright: boolean, hands: Layout["hands"]): Layout => ({
    ...fitTable(box, gap, control, upright),
    hands,
  });
  const longer = (usual: Layout, other: Layout, margin = 1): Layout =>
    lengthOf(other) > lengthOf(usual) * margin ? other : usual;
  const eitherWay = (box: Rect, hands: Layout["hands"]): Layout =>
    longer(fit(box, true, hands), fit(box, false, hands));

  const row = rows(whole, gap, { top: bar, rest: REST });
  if (alone) return eitherWay(row("rest"), [hand(row("top"))]);

  const ends = rows(whole, gap, { far: bar, middle: REST, near: bar });
  const between = eitherWay(ends("middle"), [hand(ends("near")), hand(ends("far"))]);
  const half = columns(row("top"), 2 * gap, { own: REST, other: REST });
  const under = fit(row("rest"), false, [hand(half("own")), hand(half("other"))]);
  // A table on end can leave width to spare, for the cards down its sides.
  const flank = columns(row("rest"), gap, { own: FLANK, middle: REST, other: FLANK });
  const flanked = fit(
    flank("middle"),
    true,
    (["own", "other"] as const).map((side) => ({
      plate: within(half(side), plate, 52),
      cards: { ...flank(side), height: 5.3 * FLANK * CARD_RATIO },
    })),
  );
  return longer(between, longer(under, flanked), WORTH_MOVING);
}

/** How far it is from a point in a box to the box's edge, on a heading. */
export function roomAlong(box: Rect, from: Point, heading: number): number {
  const reach = (behind: number, length: number, pace: number): number =>
    (pace < 0 ? behind : length - behind) / Math.abs(pace);
  return Math.min(
    reach(from.x - box.x, box.width, Math.cos(heading)),
    reach(from.y - box.y, box.height, Math.sin(heading)),
  );
}

/** The places of a hand's cards, along the longer side of a box. A sixth makes them overlap. */
export function cardBoxes(box: Rect, count: number): Rect[] {
  const [across, down] = box.width > box.height ? [5.2, 1] : [1, 5.2];
  const width = Math.min(box.width / across, box.height / down / CARD_RATIO);
  const card = { width, height: width * CARD_RATIO };
  const places = Math.max(5, count);
  const { x, y } = centreOf(box);
  return range(places).map((index) => {
    const along = index / (places - 1) - 0.5;
    const centre =
      across > down
        ? { x: x + along * (box.width - card.width), y }
        : { x, y: y + along * (box.height - card.height) };
    return around(centre, card);
  });
}

/** Where the hands are laid out at a showdown: the viewer's, and above it the opponent's. */
export function showdownRows({ width, height }: Size): { label: Rect; cards: Rect }[] {
  const card = Math.min((width - 24) / 5.3, (height - 170) / 2 / CARD_RATIO, 130);
  const label = clamp(card * 0.42, 26, 40);
  const tall = label + 6 + card * CARD_RATIO;
  const both = within(boxOf(width, height), width - 24, 2.12 * tall);
  const row = rows(both, 0.12 * tall, { other: REST, own: REST });
  return [row("own"), row("other")].map((box) => {
    const part = rows(box, 6, { label, cards: REST });
    return { label: part("label"), cards: within(part("cards"), 5.3 * card) };
  });
}

/** How two fingers have moved the table. */
export interface Zoom extends Point {
  factor: number;
}

export const UNZOOMED: Zoom = { factor: 1, x: 0, y: 0 };
const MOST_ZOOM = 2.2;

/** Keeps the table from being dragged out of its place. */
export function limitZoom({ factor, x, y }: Zoom, { table }: Layout): Zoom {
  const limited = clamp(factor, 1, MOST_ZOOM);
  const slack = (limited - 1) / 2;
  return {
    factor: limited,
    x: clamp(x, -table.width * slack, table.width * slack),
    y: clamp(y, -table.height * slack, table.height * slack),
  };
}

export interface Lens {
  /** Pixels for each millimetre. */
  scale: number;
  /** What to add to a heading on the cloth, to get it on the screen. */
  turn: number;
  table: Rect;
  floor: Rect;
  toScreen(spot: Spot): Point;
  toCloth(point: Point): Spot;
}

export function lensOf({ table, floor, upright }: Layout, zoom: Zoom): Lens {
  const scale = (zoom.factor * Math.max(table.width, table.height)) / OUTER.length;
  const middle = { x: centreOf(table).x + zoom.x, y: centreOf(table).y + zoom.y };
  const zoomed = ({ width, height }: Size): Rect =>
    around(middle, { width: width * zoom.factor, height: height * zoom.factor });
  return {
    scale,
    turn: upright ? -Math.PI / 2 : 0,
    table: zoomed(table),
    floor: zoomed(floor),
    toScreen([x, y]) {
      const [along, across] = [(x - LENGTH / 2) * scale, (y - WIDTH / 2) * scale];
      return upright
        ? { x: middle.x + across, y: middle.y - along }
        : { x: middle.x + along, y: middle.y + across };
    },
    toCloth(point) {
      const [x, y] = [(point.x - middle.x) / scale, (point.y - middle.y) / scale];
      return upright ? [LENGTH / 2 - y, WIDTH / 2 + x] : [LENGTH / 2 + x, WIDTH / 2 + y];
    },
  };
}
