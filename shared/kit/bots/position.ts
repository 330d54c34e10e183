/** A round of tricks in a form that is quick to copy and to play out: nothing here allocates. */
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { TrickPlay } from "../tricks.ts";
import {
  codeOf,
  type Holdings,
  holds,
  lowestOf,
  NO_TRUMPS,
  numberOf,
  read,
  toggle,
  WHOLE_SUIT,
} from "./holdings.ts";

export const NONE = -1;

/** Chooses a legal card's code for the seat that is due. Of the hands, it may read only that seat's. */
export type Policy = (position: Position) => number;

/** Room for seven seats, and for the cards that were not dealt. */
const PLACES = 8;
const NO_POINTS = new Int32Array(64);

export class Position {
  /** What each seat still holds, as far as it is known or has been guessed. */
  readonly hands: Holdings = new Int32Array(PLACES * 4);
  /** The lists below are parts of this one, so that one call copies them all. */
  readonly #lists = new Int32Array(4 + 3 * PLACES + 3 * 52);
  /** The cards that have not been seen to go, by suit. */
  readonly live = this.#lists.subarray(0, 4).fill(WHOLE_SUIT);
  /** By seat: a bit for each suit that it has failed to follow, its tricks, and the points in them. */
  readonly voids = this.#lists.subarray(4, 12);
  readonly tricks = this.#lists.subarray(12, 20);
  readonly points = this.#lists.subarray(20, 28);
  /** The codes of the cards played, who played them, and the winner of each trick. */
  readonly played = this.#lists.subarray(28, 80);
  readonly players = this.#lists.subarray(80, 132);
  readonly winners = this.#lists.subarray(132);

  readonly seats: number;
  /** What each card is worth to whoever takes it, by code. */
  readonly worth: Int32Array;
  trumps: number = NO_TRUMPS;
  /** How many cards have been played, and how many will have been by the end. */
  count = 0;
  total = 52;
  due: Seat = 0;
  /** The open trick: its number of cards, suit and points, and the card that is winning, and whose. */
  place = 0;
  led = NONE;
  pot = 0;
  top = NONE;
  holder: Seat = 0;

  constructor(seats: number, worth: Int32Array = NO_POINTS) {
    this.seats = seats;
    this.worth = worth;
  }

  /** Replays the cards so far, for a seat that has yet to play to the open trick. */
  static of(play: TrickPlay, seat: Seat, hand: readonly Card[], worth?: Int32Array): Position {
    const position = new Position(play.seats, worth);
    position.trumps = numberOf(play.trumps);
    position.due = play.leader;
    for (const card of play.played) position.play(codeOf(card));
    position.total = position.count - position.place + hand.length * play.seats;
    position.hands.fill(0);
    position.give(seat, hand);
    return position;
  }

  /** Says that a seat is known to hold these cards, unless they have been played. */
  give(seat: Seat, cards: readonly Card[]): void {
    for (const code of cards.map(codeOf))
      if (holds(this.live, 0, code) && !holds(this.hands, seat, code))
        toggle(this.hands, seat, code);
  }

  /** Says that nobody holds a card, such as one that was turned up for trumps. */
  setAside(card: Card): void {
    toggle(this.live, 0, codeOf(card));
  }

  /** Becomes another position, with these hands. */
  reset(from: Position, hands: Holdings): void {
    this.hands.set(hands);
    this.#lists.set(from.#lists);
    this.trumps = from.trumps;
    this.count = from.count;
    this.total = from.total;
    this.due = from.due;
    this.place = from.place;
    this.led = from.led;
    this.pot = from.pot;
    this.top = from.top;
    this.holder = from.holder;
  }

  beats(code: number): boolean {
    const { top } = this;
    return top === NONE || (code >> 4 === top >> 4 ? code > top : code >> 4 === this.trumps);
  }

  play(code: number): void {
    const { due, led, hands, live } = this;
    const suit = code >> 4;
    const bit = 1 << (code & 15);
    hands[due * 4 + suit] = (hands[due * 4 + suit] ?? 0) ^ bit;
    live[suit] = (live[suit] ?? 0) ^ bit;
    if (led === NONE) this.led = suit;
    else if (led !== suit) this.voids[due] = read(this.voids, due) | (1 << led);
    if (this.beats(code)) {
      this.top = code;
      this.holder = due;
    }
    this.pot += this.worth[code] ?? 0;
    this.players[this.count] = due;
    this.played[this.count++] = code;
    this.due = due + 1 === this.seats ? 0 : due + 1;
    if (++this.place === this.seats) this.#gather();
  }

  /** A third of the cards are forced, and the policy is not asked about those. */
  finish(policy: Policy): void {
    const { hands, total, seats } = this;
    while (this.count < total - seats) {
      const { due, led } = this;
      const following = led === NONE ? 0 : (hands[due * 4 + led] ?? 0);
      const single = following !== 0 && (following & (following - 1)) === 0;
      this.play(single ? led * 16 + lowestOf(following) : policy(this));
    }
    while (this.count < total) {
      let suit = 0;
      while (hands[this.due * 4 + suit] === 0) suit++;
      this.play(suit * 16 + lowestOf(read(hands, this.due * 4 + suit)));
    }
  }

  #gather(): void {
    const { holder } = this;
    this.winners[this.count / this.seats - 1] = holder;
    this.tricks[holder] = read(this.tricks, holder) + 1;
    this.points[holder] = read(this.points, holder) + this.pot;
    this.due = holder;
    this.place = 0;
    this.pot = 0;
    this.led = NONE;
    this.top = NONE;
  }
}
