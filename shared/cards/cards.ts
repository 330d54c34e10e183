/** Playing cards, as two-letter codes: `AS` is the ace of spades and `TH` the ten of hearts. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
export const JOKER = "X";

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;
export type Joker = typeof JOKER;

export const makeCard = (rank: Rank, suit: Suit): Card => `${rank}${suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => makeCard(rank, suit)),
);

// The checker cannot follow an index into a template type; `Card` guarantees both halves.
export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

/** As it is printed in a card's corner. */
export const rankLabel = (rank: Rank): string => (rank === "T" ? "10" : rank);
