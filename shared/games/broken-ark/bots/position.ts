/** A board in play, in a form that is quick to copy and to play out. */
import type { Card } from "../../../cards/cards.ts";
import type { Seat } from "../../game.ts";
import { type Contract, STRAINS } from "../auction.ts";
import { after } from "../seats.ts";
import type { View } from "../types.ts";
import { codeOf, type Holdings, NO_TRUMPS, read, toggle, WHOLE_SUIT } from "./holdings.ts";

const NONE = -1;

export class Position {
  /** What each seat still holds, as far as it is known or has been guessed. */
  readonly hands: Holdings = new Int32Array(16);
  /** The cards that have not been played, by suit. */
  readonly live = new Int32Array(4).fill(WHOLE_SUIT);
  /** For each seat, a bit for each suit that it has failed to follow. */
  readonly voids = new Int32Array(4);
  /** The codes of the cards played, who played them, and the winner of each trick. */
  readonly played = new Int32Array(52);
  readonly players = new Int32Array(52);
  readonly winners = new Int32Array(13);
  count = 0;
  trumps: number = NO_TRUMPS;
  due: Seat = 0;
  /** The card that is winning the open trick, and whose it is. */
  top = NONE;
  holder: Seat = 0;

  /** Replays what the view has seen under a contract. Only the viewer's hand is filled in. */
  static of(view: View, seat: Seat, contract: Contract | null): Position {
    const position = new Position();
    position.trumps = STRAINS.indexOf(contract?.strain ?? "N");
    position.due = after(contract?.declarer ?? view.dealer);
    for (const card of view.played) position.play(codeOf(card));
    position.hands.fill(0);
    position.give(seat, view.hand);
    return position;
  }

  get led(): number {
    return this.count & 3 ? read(this.played, this.count & ~3) >> 4 : NONE;
  }

  give(seat: Seat, cards: readonly Card[]): void {
    for (const card of cards) toggle(this.hands, seat, codeOf(card));
  }

  /** Becomes another position, with these hands. */
  reset(from: Position, hands: Holdings): void {
    this.hands.set(hands);
    this.live.set(from.live);
    this.voids.set(from.voids);
    this.played.set(from.played);
    this.winners.set(from.winners);
    this.count = from.count;
    this.trumps = from.trumps;
    this.due = from.due;
    this.top = from.top;
    this.holder = from.holder;
  }

  beats(code: number): boolean {
    const { top } = this;
    return top === NONE || (code >> 4 === top >> 4 ? code > top : code >> 4 === this.trumps);
  }

  play(code: number): void {
    const { due, led } = this;
    toggle(this.hands, due, code);
    toggle(this.live, 0, code);
    if (led !== NONE && led !== code >> 4) this.voids[due] = read(this.voids, due) | (1 << led);
    if (this.beats(code)) {
      this.top = code;
      this.holder = due;
    }
    this.players[this.count] = due;
    this.played[this.count++] = code;
    this.due = (due + 1) & 3;
    if (this.count & 3) return;
    this.winners[(this.count >> 2) - 1] = this.holder;
    this.due = this.holder;
    this.top = NONE;
  }
}
