/** Shapes in CSS pixels from the stage's top left corner. Layouts use these without Phaser. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** A card's height over its width. */
export const CARD_RATIO = 1.4;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const around = ({ x, y }: Point, { width, height }: Size): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const contains = (box: Rect, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (from: Rect, to: Rect, share: number): Rect => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
  width: mix(from.width, to.width, share),
  height: mix(from.height, to.height, share),
});

export const boxOf = (width: number, height: number, inset = 0): Rect => ({
  x: inset,
  y: inset,
  width: width - 2 * inset,
  height: height - 2 * inset,
});

/** The centre of a picture of this size. */
export const middleOf = (width: number, height = width): Point => ({ x: width / 2, y: height / 2 });

/** Whether a table has the room of a tablet or a desk. */
export const isRoomy = ({ width, height }: Size): boolean => width >= 800 && height >= 560;
