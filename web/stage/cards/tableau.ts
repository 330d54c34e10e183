/** Every card on the cloth, laid out from a list and known by name. */

import type { Rect } from "../geometry.ts";
import type { Script } from "../motion.ts";
import type { Art } from "../pen.ts";
import type { Stage } from "../stage.ts";
import { CardSprite } from "./sprite.ts";

export interface Laid {
  name: string;
  art: Art;
  box: Rect;
  turn?: number;
  dimmed?: boolean;
  glow?: string | null;
}

const GLIDE_MS = 180;
/** Keeps a whole table's cards within the stage's layer for them. */
const LAYER_STEP = 0.5;

export class Tableau {
  readonly #stage: Stage;
  readonly #sprites = new Map<string, CardSprite>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Replaces the cards. Where two overlap, the later one is on top. */
  set(cards: readonly Laid[]): void {
    const names = new Set(cards.map(({ name }) => name));
    for (const [name, sprite] of this.#sprites) {
      if (names.has(name)) continue;
      this.#stage.redraw();
      sprite.destroy();
      this.#sprites.delete(name);
    }
    cards.forEach(({ name, art, box, turn, dimmed = false, glow = null }, index) => {
      const sprite = this.#sprites.get(name) ?? new CardSprite(this.#stage, name);
      this.#sprites.set(name, sprite);
      sprite
        .show(art, box, { turn, order: index * LAYER_STEP })
        .dim(dimmed)
        .glow(glow);
    });
  }

  get(name: string): CardSprite | undefined {
    return this.#sprites.get(name);
  }

  /** Makes a change, and slides every card that it moves. Gives where each lay before. */
  rearrange(script: Script, change: () => void, ms = GLIDE_MS): ReadonlyMap<string, Rect> {
    const before = new Map([...this.#sprites].map(([name, { box }]) => [name, box]));
    change();
    for (const [name, sprite] of this.#sprites) {
      const from = before.get(name);
      const moved = from && (from.x !== sprite.box.x || from.y !== sprite.box.y);
      if (moved) void sprite.slide(script, from, ms);
    }
    return before;
  }
}
