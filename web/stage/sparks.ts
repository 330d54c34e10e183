import { range } from "#shared/lists.ts";
import { DEPTH, Drawing } from "./drawing.ts";
import { around, middleOf, type Point } from "./geometry.ts";
import type { Script } from "./motion.ts";
import { type Art, stamp } from "./pen.ts";
import type { Stage } from "./stage.ts";

const SPARK = "M50 0Q57 43 100 50 57 57 50 100 43 57 0 50 43 43 50 0Z";
const COUNT = 14;

const sparkArt = (colour: string): Art => ({
  key: `spark ${colour}`,
  paint: (pen, size) => stamp(pen, SPARK, middleOf(size), size, colour),
});

/** A short burst of sparks, to celebrate. */
export function sparks(
  stage: Stage,
  script: Script,
  at: Point,
  reach: number,
  colour: string,
): Promise<void> {
  const size = { width: 8 + reach * 0.14, height: 8 + reach * 0.14 };
  const pieces = range(COUNT).map((index) =>
    new Drawing(stage, "spark", DEPTH.effects).show(
      sparkArt(index % 3 === 0 ? "#fff6dc" : colour),
      around(at, size),
    ),
  );
  return script.tween(480, (share) => {
    pieces.forEach((piece, index) => {
      const heading = (index / COUNT) * 2 * Math.PI;
      const distance = reach * share * (index % 2 === 0 ? 1 : 0.68);
      const centre = {
        x: at.x + Math.cos(heading) * distance,
        y: at.y + Math.sin(heading) * distance,
      };
      if (share === 1) piece.destroy();
      else piece.pose({ box: around(centre, size), turn: share * 2, alpha: 1 - share ** 6 });
    });
  });
}
