import type { Point } from "#shared/games/poker-pool/physics/table.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, mix } from "#web/stage/geometry.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type Attitude, UPRIGHT } from "../attitude.ts";
import type { Lens } from "../layout.ts";
import { BALL_SHADOW, bodyArt, paintMarkings, SHINE } from "./ball-art.ts";
import { Sketch } from "./sketch.ts";

/** Where a ball is, and how it is turned. */
export interface Lie {
  point: Point;
  attitude?: Attitude;
  /** From 0 on the cloth to 1 out of sight, as it drops or comes back. */
  sunk?: number;
}

export class BallSprite {
  readonly #number: number;
  readonly #pieces: readonly [shadow: Drawing, body: Drawing, markings: Sketch, shine: Drawing];

  constructor(stage: Stage, number: number) {
    this.#number = number;
    const depth = DEPTH.marks + 10 + number;
    this.#pieces = [
      new Drawing(stage, "", DEPTH.marks + 1),
      new Drawing(stage, `ball ${number}`, depth),
      new Sketch(stage, depth + 0.1),
      new Drawing(stage, "", depth + 0.2),
    ];
  }

  /** `sharpAt` is the scale to paint for, which stays put while a pinch changes the lens. */
  draw(lie: Lie | null, lens: Lens, sharpAt: number, diameter: number): void {
    const [shadow, body, markings, shine] = this.#pieces;
    const painted = { x: 0, y: 0, width: diameter * sharpAt, height: diameter * sharpAt };
    shadow.show(lie && BALL_SHADOW, painted);
    body.show(lie && bodyArt(this.#number), painted);
    shine.show(lie && SHINE, painted);
    if (!lie) return markings.show(null);
    const { point, attitude = UPRIGHT, sunk = 0 } = lie;
    const [whole, scale] = [diameter * lens.scale, mix(1, 0.55, sunk)];
    const size = { width: whole * scale, height: whole * scale };
    const centre = lens.toScreen(point);
    const alpha = 1 - sunk ** 2;
    body.pose({ box: around(centre, size), alpha });
    shine.pose({ box: around(centre, size), alpha });
    const below = { x: centre.x + whole * 0.1, y: centre.y + whole * 0.18 };
    shadow.pose({ box: around(below, size), scale: 1.4, alpha: Math.max(0, 1 - 3 * sunk) });
    markings.show((pen) => {
      pen.globalAlpha = alpha;
      pen.translate(body.x, body.y);
      pen.scale(scale, scale);
      paintMarkings(pen, this.#number, whole / 2, attitude);
    });
  }
}
