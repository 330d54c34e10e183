import { t } from "#shared/text/message.ts";
import { capitalised } from "#shared/text/prose.ts";
import { cards } from "#shared/text/site/cards.ts";
import type { Face } from "../grid.ts";

const worth = (card: Face, value: number): string =>
  capitalised(t("{card}: worth {value, figure}", { card: cards.name(card), value }));

/** The words on the cloth. */
export const scene = {
  total: (total: number): string => t("Total {total, figure}", { total }),
  captions: {
    stock: (size: number): string => t("Stock {size}", { size }),
    discards: (size: number): string => t("Discards {size}", { size }),
    held: t("In hand"),
  },
  tips: {
    worth,
    paired: (score: number): string => t("Paired, so its column scores {score, figure}", { score }),
    swap: (score: number): string =>
      t("Swap here, and your face-up cards add up to {score, figure}", { score }),
  },
  labels: {
    stock: (size: number): string =>
      t("Stock, {size, plural, one {# card} other {# cards}}", { size }),
    discards: (top: Face | undefined, size: number): string =>
      top
        ? t("Discard pile, {size, plural, one {# card} other {# cards}}, {top} on top", {
            size,
            top: cards.name(top),
          })
        : t("Discard pile, empty"),
    held: (card: Face): string => t("In hand: {card}", { card: cards.name(card) }),
    own: (place: number, card: Face | null): string =>
      t("Your card {place}: {card}", { place, card: card ? cards.name(card) : t("face down") }),
    other: (name: string, place: number, card: Face): string =>
      t("{name}, card {place}: {card}", { name, place, card: cards.name(card) }),
  },
  watching: t("You are watching this game."),
  notYours: (name: string): string => t("That card belongs to {name}.", { name }),
  placeIt: t("Touch one of your cards to swap this one in."),
};
