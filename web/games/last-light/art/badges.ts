/** The numbers and signs that stand on a card's picture. */
import { boxOf, middleOf, type Point, type Rect } from "#web/stage/geometry.ts";
import { type Art, fillBox, fillDisc, type Pen, stamp, strokeBox, write } from "#web/stage/pen.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { ICON_BOX, signOf } from "../pictures.ts";
import { blend, downwards } from "./colour.ts";

export const badgeRadius = (width: number): number => Math.max(9.5, width * 0.105);

/** A polished stud with a number, a letter or a sign on it. */
export function paintBadge(
  pen: Pen,
  at: Point,
  radius: number,
  fill: string,
  shows: { words: string } | { sign: string },
): void {
  const shades = [blend(fill, "#ffffff", 0.45), fill, blend(fill, "#000000", 0.12)];
  fillDisc(pen, at, radius + 1.2, COLOURS.inkDeep);
  fillDisc(pen, at, radius, downwards(pen, at.y - radius, at.y + radius, shades));
  if ("sign" in shows) stamp(pen, signOf(shows.sign), at, radius * 1.5, COLOURS.ink, ICON_BOX);
  else write(pen, shows.words, at, { size: radius * 1.35, colour: COLOURS.ink });
}

export function ringBox({ x, y, width }: Rect): Rect {
  const side = Math.max(27, width * 0.27);
  return { x: x + width - side, y, width: side, height: side };
}

/** A ring that fills with progress, round what is still needed. */
export const ringArt = (progress: number, need: number): Art => ({
  key: `need ${progress}/${need}`,
  paint(pen, size) {
    const middle = middleOf(size);
    const filled = 2 * Math.PI * Math.min(1, progress / need);
    fillDisc(pen, middle, size / 2, COLOURS.inkDeep);
    fillDisc(pen, middle, size / 2 - 1, "#8f86a8");
    pen.beginPath();
    pen.moveTo(middle.x, middle.y);
    pen.arc(middle.x, middle.y, size / 2 - 1, -Math.PI / 2, filled - Math.PI / 2);
    pen.fillStyle = "#ffc45e";
    pen.fill();
    fillDisc(pen, middle, size * 0.36, downwards(pen, 0, size, ["#a32a38", "#3f0d18"]));
    const left = String(Math.max(0, need - Math.round(progress)));
    write(pen, left, middle, { size: size * 0.48, colour: "#ffffff" });
  },
});

export function paintFrost(
  pen: Pen,
  frost: number,
  width: number,
  height: number,
  corner: number,
): void {
  const ice = downwards(pen, 0, height, ["#8fd4ffd0", "#dff4ff60", "#6cbcf060"]);
  const radius = badgeRadius(width);
  fillBox(pen, boxOf(width, height), corner, ice);
  strokeBox(pen, boxOf(width, height), corner, "#eaf8ff", 3);
  const flake = Math.min(width * 0.6, height * 0.36);
  stamp(pen, signOf("freeze"), { x: width / 2, y: height * 0.22 }, flake, "#ffffffe0", ICON_BOX);
  paintBadge(pen, { x: width - radius - 2, y: radius + 2 }, radius, "#9fdcff", {
    words: String(frost),
  });
}
