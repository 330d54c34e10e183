import { type Card, JOKER, type Joker, rankOf, suitOf } from "../../cards/cards.ts";

const ranks = {
  A: "ace",
  2: "2",
  3: "3",
  4: "4",
  5: "5",
  6: "6",
  7: "7",
  8: "8",
  9: "9",
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
};
const suits = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const cards = {
  ranks,
  suits,
  name: (card: Card | Joker): string =>
    card === JOKER ? "joker" : `${ranks[rankOf(card)]} of ${suits[suitOf(card)]}`,
};
