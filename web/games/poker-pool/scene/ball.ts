import type { Point } from "#shared/games/poker-pool/physics/table.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around } from "#web/stage/geometry.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Lens } from "../layout.ts";
import { ballArt, faceArt, SHINE } from "./art.ts";

/** Where a ball is, and how it is turned. */
export interface Lie {
  point: Point;
  /** How far its face has rolled from the top, in radians, and along which heading. */
  tilt?: number;
  heading?: number;
  /** Below 1 as it drops or comes back. */
  size?: number;
}

export class BallSprite {
  readonly #number: number;
  readonly #pieces: readonly [body: Drawing, face: Drawing, shine: Drawing];

  constructor(stage: Stage, number: number) {
    this.#number = number;
    const piece = (name: string, layer: number): Drawing =>
      new Drawing(stage, name, DEPTH.marks + layer);
    this.#pieces = [piece(`ball ${number}`, 10), piece("", 11), piece("", 12)];
  }

  /** `sharpAt` is the scale to paint for, which stays put while a pinch changes the lens. */
  draw(lie: Lie | null, lens: Lens, sharpAt: number, diameter: number): void {
    const [body, face, shine] = this.#pieces;
    const painted = { x: 0, y: 0, width: diameter * sharpAt, height: diameter * sharpAt };
    body.show(lie && ballArt(this.#number), painted);
    face.show(lie && faceArt(this.#number), painted);
    shine.show(lie && SHINE, painted);
    if (!lie) return;
    const { point, tilt = 0, heading = 0, size = 1 } = lie;
    const width = diameter * lens.scale * size;
    const centre = lens.toScreen(point);
    const pose = { box: around(centre, { width, height: width }), alpha: Math.min(1, size * 1.5) };
    body.pose(pose);
    shine.pose(pose);

    // The face slides towards the rim and narrows, and the one on the far side follows it round.
    const [across, down] = [Math.cos(heading + lens.turn), Math.sin(heading + lens.turn)];
    const shift = Math.sin(tilt) * width * 0.3;
    const narrowing = 1 - Math.cos(tilt);
    const shape = {
      width: width * (1 - narrowing * (0.4 + 0.6 * across ** 2)),
      height: width * (1 - narrowing * (0.4 + 0.6 * down ** 2)),
    };
    face.pose({
      ...pose,
      box: around({ x: centre.x + across * shift, y: centre.y + down * shift }, shape),
    });
  }
}
