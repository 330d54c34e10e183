/** Mounts Phaser in an element. Scenes think in CSS pixels, and no frame is drawn unasked. */
import { effect, signal } from "@preact/signals";
import Phaser from "phaser";
import { reducedMotion } from "#web/device/settings.ts";
import { loadFont } from "#web/ui/font.ts";
import { isSpokenFor } from "#web/ui/keys.ts";
import type { Point, Size } from "./geometry.ts";
import { stageSize } from "./least.ts";
import { Motion } from "./motion.ts";
import { Textures } from "./textures.ts";
import "./stage.css";

export interface Viewport extends Size {
  /** Device pixels for each CSS pixel. */
  ratio: number;
}

export class Stage {
  /** Holds the canvas. A scene that drags or aims listens for pointer events here. */
  readonly element: HTMLElement;
  readonly scene: Phaser.Scene;
  readonly textures: Textures;
  readonly motion = new Motion(() => this.redraw(), reducedMotion);
  readonly viewport = signal<Viewport>({ width: 1, height: 1, ratio: 1 });

  readonly #closing = new AbortController();
  #frame: number | null = null;
  #magnified = 1;

  /** Fills `parent`, which must be positioned, with a lit cloth of the given colour. */
  static async mount(parent: HTMLElement, cloth: string): Promise<Stage> {
    const element = document.createElement("div");
    element.className = "stage";
    element.style.setProperty("--cloth", cloth);
    parent.append(element);
    // Text is painted once, so the font must come first.
    const [scene] = await Promise.all([boot(element), loadFont()]);
    return new Stage(element, scene);
  }

  private constructor(element: HTMLElement, scene: Phaser.Scene) {
    this.element = element;
    this.scene = scene;
    this.textures = new Textures(scene.textures);
    scene.game.loop.sleep();
    // For browser tests and the console, which have no other way to what a canvas shows.
    Object.assign(element, { stage: this });

    const resizes = new ResizeObserver(() => this.#fit());
    resizes.observe(element);
    this.onDestroy(() => resizes.disconnect());
    this.#followDensity();
    document.addEventListener(
      "visibilitychange",
      () => this.motion.advance(Number.POSITIVE_INFINITY),
      { signal: this.#closing.signal },
    );
  }

  /** Asks for one frame. The kit's parts do so themselves; bare Phaser objects need this call. */
  redraw(): void {
    if (this.#closing.signal.aborted) return;
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  /** Runs `draw` now, and again whenever a signal that it read changes, such as `viewport`. */
  watch(draw: () => void): void {
    this.onDestroy(effect(draw));
  }

  /**
   * Hears the keys that are meant for the table. `act` says whether it used one. A key that is held
   * is heard once, unless it is an arrow or one of those `repeating`, given in lower case.
   */
  onKey(act: (event: KeyboardEvent) => boolean, repeating: readonly string[] = []): void {
    let used = false;
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isSpokenFor(event)) return;
      const key = event.key.toLowerCase();
      if (!event.repeat || key.startsWith("arrow") || repeating.includes(key)) used = act(event);
      if (used) event.preventDefault();
    };
    addEventListener("keydown", listen, { signal: this.#closing.signal });
  }

  pointOf({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (clientX - left) / this.#magnified, y: (clientY - top) / this.#magnified };
  }

  onDestroy(tidy: () => void): void {
    this.#closing.signal.addEventListener("abort", tidy);
  }

  destroy(): void {
    if (this.#closing.signal.aborted) return;
    this.motion.cut();
    this.#closing.abort();
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    const { game } = this.scene;
    game.destroy(true);
    // Phaser takes itself apart in its next step, which a sleeping loop would never reach.
    game.step(0, 0);
    this.element.remove();
  }

  #draw(): void {
    this.motion.draw(performance.now());
    this.scene.game.loop.tick();
    this.#frame = null;
    if (!this.motion.moving) return;
    // A next step may paint cards and panels. It would miss this frame anyway, so it has its own task.
    setTimeout(() => this.#closing.signal.aborted || this.motion.settle());
    this.redraw();
  }

  /** A window that moves to another screen changes its density and keeps its size. */
  #followDensity(): void {
    this.#fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => this.#followDensity(),
      { once: true, signal: this.#closing.signal },
    );
  }

  #fit(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    // A page that enlarges the whole table says by how much, so that it stays sharp.
    this.#magnified = Number(getComputedStyle(this.element).getPropertyValue("--magnified")) || 1;
    const ratio = devicePixelRatio * this.#magnified;
    const before = this.viewport.peek();
    if (width === 0 || height === 0) return;
    if (width === before.width && height === before.height && ratio === before.ratio) return;
    const { cameras, game } = this.scene;
    game.canvas.width = Math.round(width * ratio);
    game.canvas.height = Math.round(height * ratio);
    game.renderer.resize(game.canvas.width, game.canvas.height);
    game.canvas.style.width = `${game.canvas.width / ratio}px`;
    game.canvas.style.height = `${game.canvas.height / ratio}px`;
    cameras.main.setSize(game.canvas.width, game.canvas.height).setOrigin(0, 0).setZoom(ratio);
    this.viewport.value = { width, height, ratio };
    stageSize.value = { width, height };
    // Resizing wipes the canvas, and the browser paints before the next frame.
    game.loop.tick();
  }
}

function boot(parent: HTMLElement): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    const scene = new Phaser.Scene("table");
    new Phaser.Game({
      // A table is a few hundred still pictures. The 2D renderer draws them with no shaders to
      // compile and no WebGL context to lose when a phone puts the tab away.
      type: Phaser.CANVAS,
      parent,
      scene,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      // Touch and keys arrive through real buttons; see `spots.ts`.
      input: false,
      callbacks: { postBoot: () => resolve(scene) },
    });
  });
}
