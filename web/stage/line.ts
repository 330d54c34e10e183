import type { Drawing } from "./drawing.ts";
import { around, boxOf, type Point } from "./geometry.ts";
import { fillBox } from "./pen.ts";

/** Stretches a drawing into a straight line, or with no ends hides it. */
export function drawLine(
  line: Drawing,
  ends: readonly [Point, Point] | null,
  { colour, width, alpha }: { colour: string; width: number; alpha: number },
): void {
  const swatch = { x: 0, y: 0, width: 16, height: width };
  line.show(
    ends && { key: `line ${colour}`, paint: (pen) => fillBox(pen, boxOf(16, width), 0, colour) },
    swatch,
  );
  if (!ends) return;
  const [from, to] = ends;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const middle = { x: from.x + across / 2, y: from.y + down / 2 };
  line.pose({
    box: around(middle, { width: Math.hypot(across, down), height: width }),
    turn: Math.atan2(down, across),
    alpha,
  });
}
