/** Tricks: what may follow a lead, and who takes it. All of it is read from the cards played. */
import { type Card, type Suit, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, best, range } from "#shared/lists.ts";
import { heightOf } from "./hands.ts";
import { leftOf } from "./rounds.ts";

/** The play of one round so far. It is all public. */
export interface TrickPlay {
  seats: number;
  /** Of the first trick. */
  leader: Seat;
  trumps: Suit | null;
  /** In the order played. */
  played: Card[];
}

/** What a card counts as. A game in which a jack changes suit, or tens beat kings, has its own. */
export interface Ranking {
  suitOf(card: Card, trumps: Suit | null): Suit;
  /** From 0 up to 12, within its suit. */
  heightOf(card: Card, trumps: Suit | null): number;
}

export const ACES_HIGH: Ranking = { suitOf, heightOf };

export interface Trick {
  leader: Seat;
  cards: Card[];
}

export interface WonTrick extends Trick {
  winner: Seat;
}

/** Who is winning a trick, finished or not. */
export function winnerOf(
  { leader, cards }: Trick,
  { seats, trumps }: Pick<TrickPlay, "seats" | "trumps">,
  { suitOf, heightOf } = ACES_HIGH,
): Seat {
  const led = suitOf(at(cards, 0), trumps);
  const power = (card: Card): number => {
    const suit = suitOf(card, trumps);
    return heightOf(card, trumps) + (suit === trumps ? 26 : suit === led ? 13 : 0);
  };
  return leftOf(leader, seats, cards.indexOf(best(cards, power)));
}

/** The finished tricks, and the one that is open, which may have no cards yet. */
export function tricksOf(play: TrickPlay, ranking = ACES_HIGH): { won: WonTrick[]; open: Trick } {
  const { seats, played } = play;
  const won: WonTrick[] = [];
  let { leader } = play;
  for (let start = 0; start + seats <= played.length; start += seats) {
    const cards = played.slice(start, start + seats);
    const winner = winnerOf({ leader, cards }, play, ranking);
    won.push({ leader, cards, winner });
    leader = winner;
  }
  return { won, open: { leader, cards: played.slice(won.length * seats) } };
}

/** The cards in each seat's tricks. */
export function takenOf(play: TrickPlay, ranking = ACES_HIGH): Card[][] {
  const { won } = tricksOf(play, ranking);
  return range(play.seats).map((seat) =>
    won.filter(({ winner }) => winner === seat).flatMap(({ cards }) => cards),
  );
}

/** How many tricks each seat has taken. */
export const trickCounts = (play: TrickPlay, ranking = ACES_HIGH): number[] =>
  takenOf(play, ranking).map((cards) => cards.length / play.seats);

/** Null when the next card is a lead. */
export function suitLed({ seats, trumps, played }: TrickPlay, ranking = ACES_HIGH): Suit | null {
  const lead = played[played.length - (played.length % seats)];
  return lead ? ranking.suitOf(lead, trumps) : null;
}

/** The cards of the suit led, or the whole hand if it has none. */
export function following(hand: Card[], play: TrickPlay, ranking = ACES_HIGH): Card[] {
  const led = suitLed(play, ranking);
  const cards = hand.filter((card) => ranking.suitOf(card, play.trumps) === led);
  return cards.length > 0 ? cards : hand;
}

export const trickView = ({ seats, leader, trumps, played }: TrickPlay): TrickPlay => ({
  seats,
  leader,
  trumps,
  played,
});
