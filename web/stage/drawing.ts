import Phaser from "phaser";
import type { Rect } from "./geometry.ts";
import type { Art } from "./pen.ts";
import type { Stage } from "./stage.ts";

/** What lies over what. A part adds a fraction for its own pieces. */
export const DEPTH = { cloth: 0, marks: 100, cards: 200, plates: 500, flying: 600, effects: 900 };

/** How a drawing departs from rest. */
export interface Pose {
  /** Where it is instead of its own box, stretched to fit. */
  box?: Rect;
  scale?: number;
  /** In radians, clockwise. */
  turn?: number;
  alpha?: number;
}

/** A picture on the stage, sharp at rest. Every change asks for a frame, and no other call does. */
export class Drawing extends Phaser.GameObjects.Image {
  /** Where it rests. */
  box: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** The key of its picture. */
  shows = "";

  readonly #stage: Stage;
  #texture: string | null = null;
  #pose: Pose = {};
  #ratio = 1;
  #drawn: number[] = [];

  constructor(stage: Stage, name: string, depth: number) {
    super(stage.scene, 0, 0, "__DEFAULT");
    this.#stage = stage;
    this.setName(name).setDepth(depth).setVisible(false);
    stage.scene.add.existing(this);
  }

  /** Shows a picture in a box, or with null hides. The pose stays as it is. */
  show(art: Art | null, box: Rect = this.box): this {
    const { textures, viewport } = this.#stage;
    const { ratio } = viewport.peek();
    const key = art?.key ?? "";
    const resized = box.width !== this.box.width || box.height !== this.box.height;
    if (key !== this.shows || (art && (resized || ratio !== this.#ratio))) {
      const before = this.#texture;
      this.#texture = art && textures.take(art, box, ratio);
      this.setTexture(this.#texture ?? "__DEFAULT");
      if (before) textures.release(before);
      this.#stage.redraw();
    }
    this.box = box;
    this.shows = key;
    this.#ratio = ratio;
    return this.pose(this.#pose);
  }

  /** Replaces the pose. `{}` is rest. */
  pose(pose: Pose): this {
    this.#pose = pose;
    if (this.#texture === null) return this.setVisible(false);
    const { box = this.box, scale = 1, turn = 0, alpha = 1 } = pose;
    const ratio = this.#ratio;
    // With its corner on a device pixel, a picture at rest is copied and not resampled.
    const snap = (middle: number, pixels: number): number =>
      (Math.round(middle * ratio - pixels / 2) + pixels / 2) / ratio;
    const x = snap(box.x + box.width / 2, this.width);
    const y = snap(box.y + box.height / 2, this.height);
    const across = (scale * box.width) / this.box.width / ratio;
    const down = (scale * box.height) / this.box.height / ratio;
    const drawn = [x, y, across, down, turn, alpha, this.depth];
    if (drawn.some((value, index) => value !== this.#drawn[index])) this.#stage.redraw();
    this.#drawn = drawn;
    return this.setPosition(x, y)
      .setScale(across, down)
      .setRotation(turn)
      .setAlpha(alpha)
      .setVisible(alpha > 0);
  }

  override destroy(fromScene?: boolean): void {
    if (this.#texture && !fromScene) this.show(null);
    super.destroy(fromScene);
  }
}
