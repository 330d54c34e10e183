/** Paints each picture once for each size, at the screen's own resolution. */
import type Phaser from "phaser";
import type { Size } from "./geometry.ts";
import type { Art } from "./pen.ts";

/** How many pictures that nothing shows are kept for reuse: about a deck. */
const SPARE = 64;

export class Textures {
  readonly #store: Phaser.Textures.TextureManager;
  readonly #users = new Map<string, number>();
  /** Oldest first. */
  readonly #spare = new Set<string>();

  constructor(store: Phaser.Textures.TextureManager) {
    this.#store = store;
  }

  /** The key of a texture with the picture in its middle. Give it back with `release`. */
  take(art: Art, size: Size, ratio: number): string {
    const width = Math.max(1, Math.round(size.width * ratio));
    const height = Math.max(1, Math.round(size.height * ratio));
    const key = `${art.key} ${width}x${height}@${ratio}`;
    if (!this.#store.exists(key)) {
      const bleed = Math.ceil((art.bleed ?? 0) * ratio);
      const canvas = document.createElement("canvas");
      canvas.width = width + 2 * bleed;
      canvas.height = height + 2 * bleed;
      const pen = canvas.getContext("2d");
      if (!pen) throw new Error("The browser has no room for another canvas");
      pen.setTransform(ratio, 0, 0, ratio, bleed, bleed);
      art.paint(pen, width / ratio, height / ratio);
      // `addCanvas` would read every pixel back, which is slow and of no use here.
      this.#store.create(key, canvas)?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
    }
    this.#users.set(key, (this.#users.get(key) ?? 0) + 1);
    this.#spare.delete(key);
    return key;
  }

  release(key: string): void {
    const users = (this.#users.get(key) ?? 0) - 1;
    if (users > 0) {
      this.#users.set(key, users);
      return;
    }
    this.#users.delete(key);
    this.#spare.add(key);
    for (const oldest of this.#spare) {
      if (this.#spare.size <= SPARE) break;
      this.#spare.delete(oldest);
      this.#store.remove(oldest);
    }
  }
}
