/** The numbers in a card's corners. */

import type { Point, Rect } from "#web/stage/geometry.ts";
import { middleOf } from "#web/stage/geometry.ts";
import { type Art, fillDisc, type Pen, write } from "#web/stage/pen.ts";
import { COLOURS } from "#web/ui/tokens.ts";

export function paintBadge(
  pen: Pen,
  at: Point,
  radius: number,
  fill: string,
  words: string,
  colour: string,
): void {
  fillDisc(pen, at, radius, fill);
  write(pen, words, at, { size: radius * 1.25, colour, weight: 750 });
}

export const ringBox = ({ x, y, width }: Rect): Rect => ({
  x: x + width * 0.69,
  y: y + width * 0.035,
  width: width * 0.275,
  height: width * 0.275,
});

/** A ring that fills with progress, round what is still needed. */
export const ringArt = (progress: number, need: number): Art => ({
  key: `need ${progress}/${need}`,
  paint(pen, size) {
    const middle = middleOf(size);
    fillDisc(pen, middle, size / 2, "#55506b");
    pen.beginPath();
    pen.moveTo(middle.x, middle.y);
    pen.arc(
      middle.x,
      middle.y,
      size / 2,
      -Math.PI / 2,
      (2 * Math.min(1, progress / need) - 0.5) * Math.PI,
    );
    pen.fillStyle = COLOURS.amber;
    pen.fill();
    paintBadge(
      pen,
      middle,
      size * 0.36,
      COLOURS.inkDeep,
      String(Math.max(0, need - Math.round(progress))),
      COLOURS.ivory,
    );
  },
});
