import { type Card, JOKER, type Joker, rankOf, suitOf } from "#shared/cards/cards.ts";

const ranks = {
  A: "A",
  2: "2",
  3: "3",
  4: "4",
  5: "5",
  6: "6",
  7: "7",
  8: "8",
  9: "9",
  T: "10",
  J: "J",
  Q: "Q",
  K: "K",
};
const suits = { S: "黑桃", H: "红心", D: "方块", C: "梅花" };

export const cards = {
  ranks,
  suits,
  name: (card: Card | Joker): string =>
    card === JOKER ? "王牌" : suits[suitOf(card)] + ranks[rankOf(card)],
};
