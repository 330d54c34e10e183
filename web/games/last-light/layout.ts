/** Where the two rows and everything round them lie. */
import { around, boxOf, centreOf, type Rect, type Size } from "#web/stage/geometry.ts";
import type { LeastSizes } from "#web/stage/least.ts";
import { columns, REST, rows, within } from "#web/stage/strips.ts";
import { ROW_WINDOW_VISIBLE_LIMIT } from "./row-window.ts";

export const ROWS = ["world", "hand"] as const;
export type RowName = (typeof ROWS)[number];

export interface RowPlace {
  cards: Rect;
  label: Rect;
  back: Rect;
  on: Rect;
}

export interface Layout extends Record<RowName, RowPlace> {
  stats: Rect;
  team: Rect;
  /** How many cards a window holds. */
  limit: number;
  card: Size;
}

export const LEAST: LeastSizes = [
  { width: 320, height: 416 },
  { width: 360, height: 400 },
  { width: 500, height: 330 },
];

const GAP = 6;
const ARROW = 44;
/** Where a team leaves so little height that a full arrow would cut the names off cards. */
const LOW_ARROW = 30;
/** The narrowest card whose text can be read. */
const READABLE = 100;
/** A short card spreads to this, where its text takes fewer lines and is no larger. */
const WIDEST_SHORT = 136;
const NARROW_LIMIT = 3;

export function layOut(size: Size, seats: number): Layout {
  const short = size.height < 480;
  const roomy = size.width >= 900 && !short;
  const table = within(boxOf(size.width, size.height, roomy ? 14 : 4), 1240, 900);
  const wide = (table.width - 2 * ARROW) / ROW_WINDOW_VISIBLE_LIMIT - GAP >= READABLE;
  const limit = wide ? ROW_WINDOW_VISIBLE_LIMIT : NARROW_LIMIT;
  // A short table has no height for arrows over its rows, so they stand beside them if they can.
  const beside = wide || (short && (table.width - 2 * ARROW) / limit - GAP >= READABLE);
  const team = seats > 1 && !(short && size.width > size.height) ? 52 : 0;
  const part = rows(table, short ? 0 : GAP, {
    stats: wide ? (short ? 32 : 44) : 60,
    team,
    world: REST,
    hand: REST,
  });

  const above = short && team > 0 ? LOW_ARROW : ARROW;
  const heading = beside ? (short ? 16 : 26) : above;
  const room = part("world").height - heading - (short ? 0 : GAP);
  const width = Math.min(
    (table.width - (beside ? 2 * ARROW : 0)) / limit - GAP,
    Math.max(short ? WIDEST_SHORT : READABLE + 14, room / 1.38),
  );
  const card = { width, height: Math.min(room, width * 1.75) };
  const place = (box: Rect): RowPlace => {
    const block = within(
      box,
      limit * (width + GAP) + (beside ? 2 * ARROW : 0),
      heading + card.height + (short ? 0 : GAP),
    );
    const line = rows(block, 0, { heading, cards: REST });
    const across = columns(line(beside ? "cards" : "heading"), 0, {
      back: ARROW,
      middle: REST,
      on: ARROW,
    });
    const arrow = (side: "back" | "on"): Rect => within(across(side), ARROW, 88);
    return {
      cards: line("cards"),
      label: beside ? line("heading") : across("middle"),
      back: arrow("back"),
      on: arrow("on"),
    };
  };
  return {
    stats: part("stats"),
    team: part("team"),
    limit,
    card,
    world: place(part("world")),
    hand: place(part("hand")),
  };
}

/** `position` is in slots from the middle of the window. */
export function slotBox(layout: Layout, row: RowName, position: number): Rect {
  const { x, y } = centreOf(layout[row].cards);
  return around({ x: x + position * (layout.card.width + GAP), y }, layout.card);
}
