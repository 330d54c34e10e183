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

/** The cushion and the wood round the cloth, in the table's millimetres. */
export const RAIL = 92;
export const OUTER = { length: LENGTH + 2 * RAIL, width: WIDTH + 2 * RAIL };

export interface Layout {
  /** Whether the table stands on end, with its head at the bottom. */
  upright: boolean;
  table: Rect;
  controls: Rect;
  /** The viewer's and then the opponent's. */
  hands: { plate: Rect; cards: Rect }[];
}

/** Any narrower, and two hands do not fit side by side. */
const SIDEWAYS: Size = { width: 400, height: 300 };
export const LEAST: LeastSizes = [{ width: 320, height: 400 }, SIDEWAYS];

const CONTROLS = 44;
const PLATE = 330;

export function layOut(size: Size): Layout {
  const upright = size.height > size.width * 1.1 || size.width < SIDEWAYS.width;
  const roomy = isRoomy(size);
  const bar = roomy ? 72 : 42;
  const gap = roomy ? 18 : 4;
  const row = rows(boxOf(size.width, size.height, gap), gap, {
    far: bar,
    middle: REST,
    near: upright ? bar : 0,
  });
  const across = columns(row("middle"), gap, { table: REST, controls: CONTROLS });
  const [long, short] = [OUTER.length, OUTER.width];
  const shape = upright ? { width: short, height: long } : { width: long, height: short };
  const scale = Math.min(
    across("table").width / shape.width,
    across("table").height / shape.height,
  );
  const table = within(across("table"), shape.width * scale, shape.height * scale);
  const halves = columns(row("far"), 2 * gap, { own: REST, other: REST });
  const hand = (box: Rect) => {
    const cards = Math.min(box.width * 0.46, (5.3 * bar) / CARD_RATIO);
    const part = columns(within(box, cards + PLATE + 6), 6, { plate: REST, cards });
    return { plate: within(part("plate"), PLATE, Math.min(bar, 52)), cards: part("cards") };
  };
  return {
    upright,
    table,
    controls: within({ ...across("controls"), x: table.x + table.width + gap }, CONTROLS, 420),
    hands: (upright ? [row("near"), row("far")] : [halves("own"), halves("other")]).map(hand),
  };
}

/** The places of a hand's cards. A sixth makes them overlap. */
export function cardBoxes(box: Rect, count: number): Rect[] {
  const width = Math.min(box.height / CARD_RATIO, box.width / 5.2);
  const step = (box.width - width) / (Math.max(5, count) - 1);
  const { y } = centreOf(box);
  return range(Math.max(5, count)).map((index) =>
    around({ x: box.x + width / 2 + index * step, y }, { width, height: width * CARD_RATIO }),
  );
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
  toScreen(spot: Spot): Point;
  toCloth(point: Point): Spot;
}

export function lensOf({ table, upright }: Layout, zoom: Zoom): Lens {
  const scale = (zoom.factor * Math.max(table.width, table.height)) / OUTER.length;
  const middle = { x: centreOf(table).x + zoom.x, y: centreOf(table).y + zoom.y };
  return {
    scale,
    turn: upright ? -Math.PI / 2 : 0,
    table: around(middle, { width: table.width * zoom.factor, height: table.height * zoom.factor }),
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
