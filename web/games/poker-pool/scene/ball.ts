import type { Point } from "#shared/games/poker-pool/physics/table.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, mix } from "#web/stage/geometry.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Attitude } from "../attitude.ts";
import type { Lens } from "../layout.ts";
import { BALL_SHADOW, ballArt, bodyArt, emblemArt, paintMarkings, SHINE } from "./ball-art.ts";
import { Sketch } from "./sketch.ts";

/** A shadow's width, in balls. */
const SHADOW = 1.4;

/** Where a ball is, and how it is turned. */
export interface BallPose {
  point: Point;
  /** Absent while it is upright. */
  attitude?: Attitude;
  /** From 0 on the cloth to 1 out of sight, as it drops or comes back. */
  sunk?: number;
}

/** One picture at rest, and layers while it rolls. */
export class BallSprite {
  readonly #number: number;
  readonly #pieces: readonly [shadow: Drawing, body: Drawing, markings: Sketch, shine: Drawing];
  /** Never seen itself. It holds the picture that the markings copy, as text is slow to turn. */
  readonly #emblem: Drawing;

  constructor(stage: Stage, number: number) {
    this.#number = number;
    const depth = DEPTH.marks + 10 + number;
    this.#pieces = [
      new Drawing(stage, "", DEPTH.marks + 1),
      new Drawing(stage, `ball ${number}`, depth),
      new Sketch(stage, depth + 0.1),
      new Drawing(stage, "", depth + 0.2),
    ];
    this.#emblem = new Drawing(stage, "", depth).pose({ alpha: 0 });
  }

  /** `sharpAt` is the scale to paint for, which stays put while a pinch changes the lens. */
  draw(lie: BallPose | null, lens: Lens, sharpAt: number, diameter: number): void {
    const [shadow, body, markings, shine] = this.#pieces;
    const width = diameter * sharpAt;
    const painted = { x: 0, y: 0, width, height: width };
    const { attitude, sunk = 0 } = lie ?? {};
    shadow.show(lie && BALL_SHADOW, { ...painted, width: width * SHADOW, height: width * SHADOW });
    body.show(lie && (attitude ? bodyArt : ballArt)(this.#number), painted);
    shine.show(attitude ? SHINE : null, painted);
    if (!attitude) markings.show(null);
    if (!lie) return;
    const scale = (lens.scale / sharpAt) * mix(1, 0.55, sunk);
    const centre = lens.toScreen(lie.point);
    const pose = { box: around(centre, painted), scale, alpha: 1 - sunk ** 2 };
    body.pose(pose);
    shine.pose(pose);
    const below = { x: centre.x + width * scale * 0.1, y: centre.y + width * scale * 0.18 };
    shadow.pose({ box: around(below, shadow.box), scale, alpha: Math.max(0, 1 - 3 * sunk) });
    if (!attitude) return;
    const { source } = this.#emblem.show(emblemArt(this.#number), painted).frame;
    markings.show((pen) => {
      pen.translate(body.x, body.y);
      pen.scale(scale, scale);
      paintMarkings(pen, this.#number, width / 2, attitude);
      if (source.image instanceof HTMLCanvasElement)
        pen.drawImage(source.image, -width / 2, -width / 2, width, width);
    });
  }
}
