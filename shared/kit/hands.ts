/** Cards in hand: dealing them, ordering them and taking them out. */
import { type Card, rankOf, type Suit, suitOf } from "#shared/cards/cards.ts";
import { range } from "#shared/lists.ts";

/** With aces high: 0 for a two, up to 12 for an ace. */
export const heightOf = (card: Card): number => "23456789TJQKA".indexOf(rankOf(card));

/** Black and red suits alternate, so that neighbours can be told apart. */
const DISPLAY: readonly Suit[] = ["S", "H", "C", "D"];
const placeOf = (card: Card): number => DISPLAY.indexOf(suitOf(card)) * 13 - heightOf(card);

/** By suit, and from high to low. A sorted hand also hides the order in which it was dealt. */
export const sortHand = (hand: readonly Card[]): Card[] =>
  hand.toSorted((a, b) => placeOf(a) - placeOf(b));

/** Sorted hands from the front of a shuffled deck. The rest begins at `seats * size`. */
export const dealHands = (deck: readonly Card[], seats: number, size: number): Card[][] =>
  range(seats).map((seat) => sortHand(deck.slice(seat * size, (seat + 1) * size)));

/** Takes out one copy of each card, since two decks hold two. */
export const without = (hand: readonly Card[], ...cards: readonly Card[]): Card[] =>
  hand.filter((card, index) => !cards.includes(card) || hand.indexOf(card) < index);

export const ofSuit = (cards: readonly Card[], suit: Suit | null): Card[] =>
  cards.filter((card) => suitOf(card) === suit);
