/** Where the two rows and everything round them lie. What they leave free is the open sky. */
import { clamp } from "#shared/numbers.ts";
import { around, boxOf, centreOf, isRoomy, type Rect, type Size } from "#web/stage/geometry.ts";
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
  /** Whether the vitals and the other counters share a line. */
  oneLine: boolean;
  team: Rect;
  /** All that lies between the team and the hazards, where a card opens to its full face. */
  sky: Rect;
  /** A card of a full window, and the wider one of a row that leaves a slot free. */
  card: Size;
  wideCard: Size;
}

export const LEAST: LeastSizes = [
  { width: 320, height: 380 },
  { width: 500, height: 330 },
];

/** A card narrower than this may have to leave words out. */
export const FULL_FACE = 118;

const TARGET = 44;
const WIDEST_CARD = 200;
const WIDEST_STRIP = 1240;
/** Of the height that the fixed strips leave, what the two rows take where they need not take it all. */
const CARDS_SHARE = 0.76;
const LOWEST_CARD = 122;
const LOWEST_TEAM = 26;

const gapOf = (width: number): number => clamp(width * 0.09 - 3, 3, 14);

/** `type` is how much larger than usual the reader's text is. */
export function layOut(size: Size, seats: number, type = 1): Layout {
  const roomy = isRoomy(size);
  const table = boxOf(size.width, size.height, roomy ? 12 : 3);
  const wide = size.width >= 500;
  const grown = clamp(size.height / 400, 1, type);
  const heading = wide ? (roomy ? 26 : 18) * grown : clamp(size.height / 14, 26, TARGET);
  // Counters, and then the team, are a finger high unless that would leave the cards too low to read.
  const spare = table.height - 2 * (heading + LOWEST_CARD);
  // Over a low scene the team is in the bar.
  const hasTeam = seats > 1 && !(wide && size.height < 440);
  const stats = wide
    ? Math.max(TARGET, (roomy ? 48 : 36) * grown)
    : Math.max(62 * grown, Math.min(2 * TARGET + 3, spare - (hasTeam ? LOWEST_TEAM : 0)));
  const team = hasTeam ? clamp(spare - stats, LOWEST_TEAM, TARGET + 2) : 0;

  const free = table.height - stats - team - 2 * heading;
  const slot = (table.width - (wide ? 2 * TARGET : 0)) / ROW_WINDOW_VISIBLE_LIMIT;
  const tallest = Math.min(free / 2, Math.max(LOWEST_CARD + 12, (free * CARDS_SHARE) / 2));
  const width = Math.min(slot - gapOf(slot), WIDEST_CARD, Math.max(FULL_FACE, tallest / 1.36));
  const card = {
    width,
    height: Math.min(tallest, Math.max(width * 1.45, Math.min(width * 2.25, 176))),
  };
  const wideSlot = (slot * ROW_WINDOW_VISIBLE_LIMIT) / (ROW_WINDOW_VISIBLE_LIMIT - 1);
  const widened = Math.min(wideSlot - gapOf(wideSlot), FULL_FACE, card.height * 0.85);
  const part = rows(table, 0, {
    stats,
    team,
    sky: REST,
    world: heading + card.height,
    hand: heading + card.height - 1,
  });

  const across = ROW_WINDOW_VISIBLE_LIMIT * (width + gapOf(width)) + (wide ? 2 * TARGET : 0);
  const place = (box: Rect): RowPlace => {
    const line = rows(within(box, across, box.height), 0, { heading: heading - 1, cards: REST });
    const strip = columns(line(wide ? "cards" : "heading"), 0, {
      back: TARGET,
      middle: REST,
      on: TARGET,
    });
    const arrow = (side: "back" | "on"): Rect => within(strip(side), TARGET, 88);
    return {
      cards: line("cards"),
      label: wide ? line("heading") : strip("middle"),
      back: arrow("back"),
      on: arrow("on"),
    };
  };
  return {
    stats: within(part("stats"), WIDEST_STRIP, stats),
    oneLine: wide,
    team: within(part("team"), WIDEST_STRIP, team),
    sky: part("sky"),
    card,
    wideCard: { ...card, width: Math.max(width, widened) },
    world: place(part("world")),
    hand: place(part("hand")),
  };
}

/** `position` is in slots from the middle of the window, which shows `count` cards. */
export function slotBox(layout: Layout, row: RowName, position: number, count: number): Rect {
  const card = count < ROW_WINDOW_VISIBLE_LIMIT ? layout.wideCard : layout.card;
  const { x, y } = centreOf(layout[row].cards);
  return around({ x: x + position * (card.width + gapOf(card.width)), y }, card);
}
