import Phaser from "phaser";
import type { Pen } from "#web/stage/pen.ts";
import type { Stage } from "#web/stage/stage.ts";

/** A picture that is painted on every frame, for shapes that are never the same twice. */
export class Sketch extends Phaser.GameObjects.Image {
  readonly #stage: Stage;
  #paint: ((pen: Pen) => void) | null = null;

  constructor(stage: Stage, depth: number) {
    super(stage.scene, 0, 0, "__DEFAULT");
    this.#stage = stage;
    stage.scene.add.existing(this.setDepth(depth).setVisible(false));
  }

  show(paint: ((pen: Pen) => void) | null): void {
    if (paint !== this.#paint) this.#stage.redraw();
    this.#paint = paint;
    this.setVisible(paint !== null);
  }

  /** Phaser's 2D renderer calls this in the picture's turn. */
  renderCanvas({ currentContext: pen }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    const { ratio } = this.#stage.viewport.peek();
    pen.save();
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.globalAlpha = 1;
    this.#paint?.(pen);
    pen.restore();
  }
}
