import { type Card, JOKER, type Joker, rankOf, suitOf } from "#shared/cards/cards.ts";
import { t } from "../message.ts";

const ranks = {
  A: t("ace"),
  2: t("2"),
  3: t("3"),
  4: t("4"),
  5: t("5"),
  6: t("6"),
  7: t("7"),
  8: t("8"),
  9: t("9"),
  T: t("10"),
  J: t("jack"),
  Q: t("queen"),
  K: t("king"),
};
const suits = { S: t("spades"), H: t("hearts"), D: t("diamonds"), C: t("clubs") };

export const cards = {
  ranks,
  suits,
  name: (card: Card | Joker): string =>
    card === JOKER
      ? t("joker")
      : t("{rank} of {suit}", {
          rank: ranks[rankOf(card)],
          suit: suits[suitOf(card)],
        }),
};
