import { type Card, DECK } from "./cards.ts";

/** The ways in which people type a card: a ten is `TH` or `10H`. */
export const typedCard = (card: Card): string[] =>
  card.startsWith("T") ? [card, card.replace("T", "10")] : [card];

const TYPED_CARD = /(10|[2-9TJQKA])([SHDC])/g;

/** Reads a list such as `qs 10h,2C`. Null unless it is all cards. */
export function parseCards(input: string): Card[] | null {
  const plain = input.toUpperCase().replace(/[\s,]/g, "");
  const cards = (plain.match(TYPED_CARD) ?? []).flatMap((typed) =>
    DECK.filter((card) => typedCard(card).includes(typed)),
  );
  return cards.length > 0 && plain.replace(TYPED_CARD, "") === "" ? cards : null;
}
