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

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (from: Rect, to: Rect, share: number): Rect => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
  width: mix(from.width, to.width, share),
  height: mix(from.height, to.height, share),
});

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
