import { DECK, JOKER } from "#shared/cards/cards.ts";
import type { Face } from "./grid.ts";
import { DEFAULTS, type HouseRules } from "./options.ts";

/** Every card in play, unshuffled. */
export function allCards({ decks = DEFAULTS.decks, jokers = DEFAULTS.jokers }: HouseRules): Face[] {
  const cards: Face[] = [];
  for (let deck = 0; deck < decks; deck++) {
    cards.push(...DECK);
    if (jokers === "standard" || jokers === "eagleEye") cards.push(JOKER, JOKER);
  }
  if (jokers === "luckySwing") cards.push(JOKER);
  return cards;
}
