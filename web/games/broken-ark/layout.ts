/** Where everything lies, for the scene and for the panels over it. */

import type { View } from "../../../shared/games/broken-ark/types.ts";
import type { Seat } from "../../../shared/games/game.ts";
import { clamp } from "../../../shared/numbers.ts";
import { boxOf, CARD_RATIO, isRoomy, type Rect, type Size } from "../../stage/geometry.ts";
import type { LeastSizes } from "../../stage/least.ts";
import { columns, downTo, REST, rows, within } from "../../stage/strips.ts";

/** One seat's room. A box with no height is left out. */
export interface Place {
  plate: Rect;
  hand: Rect;
  /** The tricks won and the score cards taken. */
  tray: Rect;
}

export interface Layout {
  shape: "upright" | "sideways" | "roomy";
  /** The contract, the tricks, the dealer and vulnerability. */
  facts: Rect;
  detentions: Rect;
  /** Clockwise from the bottom. */
  places: Place[];
  /** The width of a card in the hand at the bottom, and of those at the other places. */
  cardWidth: number;
  smallWidth: number;
  /** The auction's grid while it lasts, and then the trick. */
  middle: Rect;
  biddingBox: Rect;
}

export interface Needs {
  auction: boolean;
  /** Whether every hand is face up, as in a replay. */
  open: boolean;
  /** Whether the viewer has a bidding box. */
  bids: boolean;
}

export const needsOf = ({ phase, hands, seat }: View): Needs => ({
  auction: phase === "auction",
  open: hands !== undefined,
  bids: hands === undefined && seat !== null,
});

export const placeOf = (seat: Seat, bottom: Seat): number => (seat - bottom + 4) % 4;

const UPRIGHT: Size = { width: 320, height: 400 };
const SIDEWAYS: Size = { width: 480, height: 320 };
export const LEAST: LeastSizes = [UPRIGHT, SIDEWAYS];

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };
/** Three rows of buttons, 44 pixels each. */
const BOX_HEIGHT = 140;
const BOX_WIDTH = 332;
/** The widest card that still has the large index. */
const PHONE_CARD = 61;
const THIRDS = { left: REST, middle: REST, right: REST };

const place = (plate: Rect, hand = NOWHERE, tray = NOWHERE): Place => ({ plate, hand, tray });

/** The three other seats side by side, each under its hand. */
function gallery(hands: Rect, plates: Rect): Place[] {
  const [hand, plate] = [columns(hands, 6, THIRDS), columns(plates, 6, THIRDS)];
  return (["left", "middle", "right"] as const).map((third) =>
    place(within(plate(third), 200), hand(third)),
  );
}

function upright(size: Size, { auction, open, bids }: Needs): Layout {
  const table = boxOf(size.width, size.height, 6);
  const tall = size.height >= 660;
  const short = size.height < 490;
  // No card is touched in the auction, so a short screen gives the hand's second row to the calls.
  const oneRow = short && (auction || open);
  const cardWidth = oneRow ? 48 : size.width >= 560 && size.height >= 760 ? 92 : PHONE_CARD;
  const frame = rows(table, tall ? 6 : 4, {
    facts: short ? 36 : 44,
    detentions: short ? 26 : 32,
    cloth: REST,
    hand: cardWidth * (oneRow ? 1.6 : tall ? 2.55 : 2.3),
  });
  const common = {
    shape: "upright",
    facts: frame("facts"),
    detentions: frame("detentions"),
    cardWidth,
    smallWidth: 27,
    biddingBox: NOWHERE,
  } as const;
  const backs = tall || open;

  if (auction) {
    const row = rows(frame("cloth"), tall ? 8 : 4, {
      hands: open ? 62 : tall ? 44 : 0,
      plates: tall ? 40 : 32,
      grid: REST,
      box: bids ? BOX_HEIGHT : 0,
      own: backs ? 40 : 0,
    });
    // With no height to spare, all four plates stand over their columns of the grid.
    const heads = columns(row("plates"), 3, { ...THIRDS, own: REST });
    const others = backs
      ? gallery(row("hands"), row("plates"))
      : [place(heads("left")), place(heads("middle")), place(heads("right"))];
    return {
      ...common,
      places: [place(backs ? within(row("own"), 190) : heads("own"), frame("hand")), ...others],
      middle: within(row("grid"), 480, 340),
      biddingBox: within(row("box"), 480),
    };
  }

  const plate = tall ? 40 : 34;
  const row = rows(frame("cloth"), 4, {
    farHand: backs ? (short ? 30 : 42) : 0,
    far: plate,
    farTray: tall ? 38 : 0,
    hands: open ? (short ? 40 : 62) : tall ? 44 : 0,
    plates: plate,
    trays: REST,
    ownTray: tall ? 38 : 0,
    own: plate,
  });
  const endSeat = (line: Rect, hand: Rect, tray: Rect): Place => {
    const half = columns(line, 6, { plate: 146, tray: REST });
    return tall ? place(within(line, 190), hand, tray) : place(half("plate"), hand, half("tray"));
  };
  const beside = (line: Rect, middle: number) => columns(line, 4, { ...THIRDS, middle });
  const trick = table.width * 0.47;
  // Without the depth for a trick under the side plates, it rises between them, and they give way.
  const deep = row("trays").height >= trick * 0.9;
  const sideSeat = (side: "left" | "right"): Place =>
    place(
      beside(row("plates"), deep ? trick * 0.48 : trick)(side),
      beside(row("hands"), trick * 0.48)(side),
      beside(row("trays"), trick)(side),
    );
  return {
    ...common,
    places: [
      endSeat(row("own"), frame("hand"), row("ownTray")),
      sideSeat("left"),
      endSeat(row("far"), row("farHand"), row("farTray")),
      sideSeat("right"),
    ],
    middle: within(deep ? row("trays") : downTo(row("plates"), row("trays")), trick),
  };
}

function sideways(size: Size, { auction, open, bids }: Needs): Layout {
  const cardWidth = clamp(size.height * 0.155, 48, PHONE_CARD);
  const frame = rows(boxOf(size.width, size.height, 5), 4, {
    top: 40,
    cloth: REST,
    hand: cardWidth * CARD_RATIO + 10,
  });
  const top = columns(frame("top"), 6, { facts: REST, detentions: size.width * 0.43 });
  const common = {
    shape: "sideways",
    facts: top("facts"),
    detentions: top("detentions"),
    cardWidth,
    smallWidth: 25,
    biddingBox: NOWHERE,
  } as const;

  if (auction) {
    const hands = open || size.height >= 380 ? 37 : 0;
    const row = rows(frame("cloth"), 4, { hands, plates: 34, rest: REST });
    const half = columns(row("rest"), 8, { left: REST, box: bids ? BOX_WIDTH : 0 });
    const left = rows(half("left"), 4, { grid: REST, own: 34 });
    return {
      ...common,
      places: [
        place(within(left("own"), 200), frame("hand")),
        ...gallery(row("hands"), row("plates")),
      ],
      middle: within(left("grid"), 420),
      biddingBox: within(half("box"), BOX_WIDTH, BOX_HEIGHT),
    };
  }

  const row = rows(frame("cloth"), 4, { far: 36, middle: REST, own: 36 });
  const ends = { hand: REST, plate: 176, tray: REST };
  const [far, own] = [columns(row("far"), 8, ends), columns(row("own"), 8, ends)];
  const side = Math.min(190, size.width * 0.3);
  const across = columns(row("middle"), 12, { left: side, middle: REST, right: side });
  const sideSeat = (which: "left" | "right"): Place => {
    const hand = Math.min(37, across(which).height * 0.29);
    const part = rows(across(which), 3, { hand, plate: 36, tray: REST });
    return place(part("plate"), part("hand"), part("tray"));
  };
  return {
    ...common,
    places: [
      place(own("plate"), frame("hand"), own("tray")),
      sideSeat("left"),
      place(
        far("plate"),
        columns(far("hand"), 0, {
          gap: REST,
          hand: open ? Math.min(220, far("hand").width - 1) : 96,
        })("hand"),
        far("tray"),
      ),
      sideSeat("right"),
    ],
    middle: across("middle"),
  };
}

function roomy(size: Size, { auction, bids }: Needs): Layout {
  const table = within(boxOf(size.width, size.height, 14), 1400, 1000);
  const cardWidth = clamp(table.height * 0.135, 70, 120);
  const smallWidth = clamp(table.height * 0.05, 28, 44);
  const small = smallWidth * CARD_RATIO;
  const row = rows(table, 6, {
    farHand: small + 8,
    far: 46,
    farTray: auction ? 0 : small,
    middle: REST,
    ownTray: auction ? 0 : small,
    own: 46,
    hand: cardWidth * 1.72,
  });
  const side = clamp(table.width * 0.19, 150, 230);
  const corner = { left: Math.max(side, 250), middle: REST, right: Math.max(side, 250) };
  const top = columns({ ...table, height: 124 }, 10, corner);
  const between = (line: Rect): Rect => columns(line, 10, corner)("middle");
  const across = columns(row("middle"), 14, { left: side, middle: REST, right: side });
  const sideSeat = (which: "left" | "right"): Place => {
    const column = within({ ...across(which), y: table.y + 130, height: table.height - 130 }, side);
    const above = Math.max(0, table.height * 0.4 - 150 - small * 1.7);
    const part = rows(column, 6, { above, hand: small * 1.7, plate: 46, tray: small * 2.7 });
    return place(part("plate"), part("hand"), auction ? NOWHERE : part("tray"));
  };
  const floor = within(across("middle"), 460, across("middle").height - 12);
  const desk = rows(within(floor, 460, 440), 8, { grid: REST, box: bids ? BOX_HEIGHT : 0 });
  return {
    shape: "roomy",
    facts: top("left"),
    detentions: top("right"),
    cardWidth,
    smallWidth,
    places: [
      place(within(row("own"), 230), row("hand"), between(row("ownTray"))),
      sideSeat("left"),
      place(within(row("far"), 230), between(row("farHand")), between(row("farTray"))),
      sideSeat("right"),
    ],
    middle: auction ? within(desk("grid"), top("middle").width) : floor,
    biddingBox: auction ? desk("box") : NOWHERE,
  };
}

export function layOut(size: Size, needs: Needs): Layout {
  if (isRoomy(size)) return roomy(size, needs);
  const wide = size.width >= SIDEWAYS.width && size.width > size.height * 1.15;
  return wide ? sideways(size, needs) : upright(size, needs);
}
