/** The cards that every world has. */
import { type CardKind, card, deal, draw, energy, heal, once, repel, strike } from "./effects.ts";

export const STARTERS = {
  pry: card(0, strike(1, "barrier")),
  cudgel: card(1, strike(2, "beast")),
  pressOn: { cost: 0, options: [[draw(2), deal(1)], [energy(1)]] },
  shove: { cost: 0, options: [[repel(1)], [strike(1)]] },
  poultice: card(1, heal(1)),
  takeStock: card(0, draw(1)),
} satisfies Record<string, CardKind>;

export const STARTER_DECK: readonly string[] = [
  ...["pry", "pry", "pry", "pry", "cudgel", "cudgel"],
  ...["pressOn", "shove", "poultice", "takeStock"],
];

export const COMMON_BOONS = {
  lastMatch: once(card(0, strike(6))),
  longStride: card(1, draw(2)),
};

export const CURSES = { debt: once(card(1)) };
