/** The middle of the table: the stock, the discards and the card in hand. */
import { at, range } from "#shared/lists.ts";
import { CardSprite } from "#web/stage/cards/sprite.ts";
import { LIT_SLOT, SLOT } from "#web/stage/cards/trim.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import type { Rect } from "#web/stage/geometry.ts";
import { labelArt } from "#web/stage/label.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { PilesLayout } from "../layout/blocks.ts";
import type { Golf } from "../types.ts";
import { artOf, type Picture } from "./picture.ts";

const PILES = ["stock", "discards", "held"] as const;
/** How many cards a pile needs for each edge that shows under it. */
const EDGES = [2, 10, 24];

export class Piles {
  readonly stock: CardSprite;
  /** Top card first. */
  readonly discards: CardSprite[];
  readonly held: CardSprite;

  readonly #words: Golf["text"]["scene"];
  readonly #emptyGlow: Drawing;
  readonly #edges: CardSprite[];
  readonly #places: { slot: Drawing; caption: Drawing }[];

  constructor(stage: Stage, text: Golf["text"]) {
    this.#words = text.scene;
    this.stock = new CardSprite(stage, "stock");
    this.discards = range(3).map(
      (depth) => new CardSprite(stage, depth === 0 ? "discards" : `discards ${depth}`),
    );
    this.held = new CardSprite(stage, "held");
    this.#emptyGlow = new Drawing(stage, "discards slot glow", DEPTH.marks);
    this.#edges = EDGES.map((_, depth) => new CardSprite(stage, `stock ${depth + 1}`));
    this.#places = PILES.map((pile) => ({
      slot: new Drawing(stage, `${pile} slot`, DEPTH.cloth),
      caption: new Drawing(stage, `${pile} caption`, DEPTH.plates),
    }));
  }

  draw({ stock, stockBack = 0, discards, held, options }: Picture, layout: PilesLayout): void {
    const back = artOf(stockBack, options);
    this.stock.show(stock > 0 ? back : null, layout.stock, { order: 5 });
    this.#edges.forEach((edge, depth) => {
      const box = nudged(layout.stock, (depth + 1) * Math.min(1.5, layout.stock.width / 45));
      edge.show(stock >= at(EDGES, depth) ? back : null, box, { order: 4 - depth });
    });
    this.discards.forEach((sprite, depth) => {
      const card = discards.at(-1 - depth);
      sprite.dim(depth > 0);
      sprite.show(card ? artOf(card, options) : null, at(layout.discards, depth), {
        order: 8 - depth,
      });
    });
    this.held.show(held ? artOf(held.card, options) : null, layout.held, { order: 20 });

    const { captions } = this.#words;
    const boxes = { ...layout, discards: at(layout.discards, 0) };
    const lines = {
      stock: captions.stock(stock),
      discards: captions.discards(discards.length),
      held: captions.held,
    };
    PILES.forEach((pile, index) => {
      const { slot, caption } = at(this.#places, index);
      slot.show(SLOT, boxes[pile]);
      const size = layout.stock.width < 70 ? 12 : 14;
      caption.show(labelArt(lines[pile], { size }), layout.captions[pile]);
    });
  }

  /** A taken card can go back on an empty pile, which has no card to light. */
  lightEmptyDiscards(lit: boolean): void {
    const top = at(this.discards, 0);
    this.#emptyGlow.show(lit && !top.art ? LIT_SLOT : null, top.box);
  }
}

const nudged = (box: Rect, by: number): Rect => ({ ...box, x: box.x + by, y: box.y + by * 0.6 });
