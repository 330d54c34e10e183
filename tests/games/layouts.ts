/** What the tests of every game's layout need from each: `tests/games/GAME/layout.ts`. */
import * as fc from "fast-check";
import { DECK, JOKER } from "#shared/cards/cards.ts";
import type { Rect, Size } from "#web/stage/geometry.ts";
import type { LeastSizes } from "#web/stage/least.ts";
import type { Art } from "#web/stage/pen.ts";

export interface LayoutKit<Table = unknown> {
  /** As the game's `GameTable` has it. */
  least: LeastSizes;
  /** Whatever the layout depends on besides its size, the fullest table included. */
  tables: Table[];
  /** All that must be in sight and apart, by name. What the layout leaves out is left out here. */
  boxes(size: Size, table: Table): Record<string, Rect>;
  /** Each size of card on that table. */
  cards(size: Size, table: Table): Size[];
  /** Every card's picture. Only a browser calls this, so it imports what it needs. */
  pictures(): Promise<Art[]>;
}

export async function playingCards(): Promise<Art[]> {
  const { faceArt } = await import("#web/stage/cards/faces.ts");
  const { backArt } = await import("#web/stage/cards/backs.ts");
  return [...[...DECK, JOKER].map(faceArt), backArt("red")];
}

/** Names each box in a list: `card 0`, `card 1` and so on. */
export const numbered = (name: string, boxes: Rect[]): Record<string, Rect> =>
  Object.fromEntries(boxes.map((box, index) => [`${name} ${index}`, box]));

/** What the page's bars leave for a scene, on screens where it should not need to scroll. */
export const USUAL_ROOMS: Record<string, Size> = {
  "390x664": { width: 390, height: 512 },
  "375x553": { width: 375, height: 401 },
  "320x568": { width: 320, height: 416 },
  "412x785": { width: 412, height: 633 },
  "734x343": { width: 554, height: 343 },
  "1440x900": { width: 1130, height: 732 },
  "1920x1080": { width: 1610, height: 912 },
};

const upTo = (width: number, height: number) =>
  fc.noBias(
    fc.record({
      width: fc.integer({ min: 100, max: width }),
      height: fc.integer({ min: 100, max: height }),
    }),
  );

/** From less than the bars leave of 320x256, to 3840x2160. Layouts change most on small screens. */
export const anyRoom: fc.Arbitrary<Size> = fc.oneof(
  upTo(620, 700),
  upTo(1100, 900),
  upTo(3840, 2160),
);

/** Edges that meet may differ by a rounding error. */
const SLACK = 0.01;
/** The least that shows a line of text, and the narrowest card that shows its index. */
const LEAST_SIDE = 16;

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

const isLargeEnough = ({ width, height }) => Math.min(width, height) >= LEAST_SIDE - SLACK;

const isInside = ({ x, y, width, height }, size) =>
  Math.min(x, y, size.width - x - width, size.height - y - height) >= -SLACK;

export function faultsOf(kit: LayoutKit, size, table): string[] {
  const boxes = Object.entries(kit.boxes(size, table));
  const faults = boxes.flatMap(([name, box], index) => [
    ...(isLargeEnough(box) ? [] : [`${name} is ${box.width}x${box.height}`]),
    ...(isInside(box, size) ? [] : [`${name} is off the scene`]),
    ...boxes
      .slice(0, index)
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${name} is over ${other}`),
  ]);
  const small = kit.cards(size, table).filter((card) => !isLargeEnough(card));
  return [...faults, ...small.map(({ width }) => `a card is ${width} wide`)].map(
    (fault) => `${size.width}x${size.height}, ${JSON.stringify(table)}: ${fault}`,
  );
}
