import type { Card } from "./cards.ts";

/** The ways in which people type a card: a ten is `TH` or `10H`. */
export const typedCard = (card: Card): string[] =>
  card.startsWith("T") ? [card, card.replace("T", "10")] : [card];
