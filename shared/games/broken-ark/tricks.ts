/** The play of the cards: whose turn it is, what they may play, and who takes each trick. */
import { type Card, rankOf, type Suit, suitOf } from "../../cards/cards.ts";
import { at, best } from "../../lists.ts";
import type { Seat } from "../game.ts";
import type { Contract } from "./auction.ts";
import { after, SEATS } from "./seats.ts";

export const TRICKS = 13;

/** 0 for a two, up to 12 for an ace. */
export const heightOf = (card: Card): number => "23456789TJQKA".indexOf(rankOf(card));

/** Black and red suits alternate, so that neighbours can be told apart. */
const DISPLAY: readonly Suit[] = ["S", "H", "C", "D"];
const placeOf = (card: Card): number => DISPLAY.indexOf(suitOf(card)) * 13 - heightOf(card);

export const sortHand = (hand: readonly Card[]): Card[] =>
  hand.toSorted((a, b) => placeOf(a) - placeOf(b));

export interface Trick {
  leader: Seat;
  /** In the order played. */
  cards: Card[];
}

export interface WonTrick extends Trick {
  winner: Seat;
}

export interface PlaySoFar {
  dealer: Seat;
  contract: Contract | null;
  played: readonly Card[];
}

/** Who is winning a trick, finished or not. */
export function winnerOf({ leader, cards }: Trick, contract: Contract | null): Seat {
  const led = suitOf(at(cards, 0));
  const power = (card: Card): number =>
    heightOf(card) + (suitOf(card) === contract?.strain ? 26 : suitOf(card) === led ? 13 : 0);
  return after(leader, cards.indexOf(best(cards, power)));
}

/** The finished tricks, and the one that is open, which may have no cards yet. */
export function tricksOf({ dealer, contract, played }: PlaySoFar): {
  won: WonTrick[];
  open: Trick;
} {
  const won: WonTrick[] = [];
  let leader = after(contract?.declarer ?? dealer);
  for (let start = 0; start + 4 <= played.length; start += 4) {
    const cards = played.slice(start, start + 4);
    const winner = winnerOf({ leader, cards }, contract);
    won.push({ leader, cards, winner });
    leader = winner;
  }
  return { won, open: { leader, cards: played.slice(won.length * 4) } };
}

/** The cards in each seat's tricks. */
export const takenOf = (won: readonly WonTrick[]): Card[][] =>
  SEATS.map((seat) => won.filter(({ winner }) => winner === seat).flatMap(({ cards }) => cards));

export function suitLed(played: readonly Card[]): Suit | null {
  const lead = played[played.length - (played.length % 4)];
  return lead ? suitOf(lead) : null;
}

export function playable(hand: readonly Card[], played: readonly Card[]): readonly Card[] {
  const led = suitLed(played);
  const following = hand.filter((card) => suitOf(card) === led);
  return following.length > 0 ? following : hand;
}
