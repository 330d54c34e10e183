/** A hand of Crazy Eights with cards as numbers, changed in place, for playing many out quickly. */
import { DECK } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { codeOf, numberOf, read } from "#shared/kit/bots/holdings.ts";
import { at } from "#shared/lists.ts";
import { countOf, type Effect, effectOf, topOf } from "../rules.ts";
import type { View } from "../types.ts";

export const NONE = -1;
const [TWO, EIGHT] = [codeOf("2C"), codeOf("8C")];
const COUNTS = new Int32Array(64);
for (const card of DECK) COUNTS[codeOf(card)] = countOf(card);

export const isWild = (code: number): boolean => (code & 15) === EIGHT;

export class Playout {
  readonly #view: View;
  /** By height. */
  readonly #effects: Effect[] = [];
  readonly #lengths = new Int32Array(4);
  /** Room for the whole of two packs. */
  readonly #fitting = new Int32Array(2 * DECK.length);
  hands: number[][] = [];
  /** The next card is the last. A playout ends when it is empty. */
  stock: number[] = [];
  due = 0;
  #direction = 1;
  #debt = 0;
  #suit = 0;
  #height = 0;

  constructor(view: View) {
    this.#view = view;
    for (const card of DECK.slice(0, 13)) this.#effects[codeOf(card) & 15] = effectOf(card, view);
  }

  /** Goes back to the view, with a guess at the cards. */
  reset(hands: readonly number[][], stock: readonly number[]): void {
    const view = this.#view;
    this.hands = hands.map((hand) => hand.slice());
    this.stock = stock.slice();
    this.due = view.seat ?? 0;
    this.#direction = view.direction;
    this.#debt = view.debt;
    this.#suit = numberOf(view.suit);
    this.#height = codeOf(topOf(view)) & 15;
  }

  #next(): Seat {
    const seats = this.hands.length;
    return (this.due + seats + this.#direction) % seats;
  }

  #fits(code: number): boolean {
    if (this.#debt > 0) return this.#view.options.stacking && (code & 15) === TWO;
    return code >> 4 === this.#suit || (code & 15) === this.#height || (code & 15) === EIGHT;
  }

  #countSuits(hand: readonly number[]): Int32Array {
    const lengths = this.#lengths.fill(0);
    for (let place = 0; place < hand.length; place++) {
      const code = hand[place] ?? 0;
      if ((code & 15) !== EIGHT) lengths[code >> 4] = (lengths[code >> 4] ?? 0) + 1;
    }
    return lengths;
  }

  /** The suit that the seat which is due holds most of. */
  longestSuit(): number {
    const lengths = this.#countSuits(at(this.hands, this.due));
    return lengths.indexOf(Math.max(...lengths));
  }

  /**
   * A club player's card: stay in a long suit, shed high counts, hold up a player who is nearly
   * out, and keep an eight for when nothing else fits, unless someone may go out first.
   */
  choose(): number {
    const hand = at(this.hands, this.due);
    const fitting = this.#fitting;
    let count = 0;
    for (let place = 0; place < hand.length; place++) {
      const code = hand[place] ?? 0;
      if (this.#fits(code)) fitting[count++] = code;
    }
    // Most turns leave no choice.
    if (count < 2) return count === 0 ? NONE : read(fitting, 0);
    const lengths = this.#countSuits(hand);
    const threat = at(this.hands, this.#next()).length;
    let choice = NONE;
    let most = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < count; place++) {
      const code = read(fitting, place);
      const hinders = this.#effects[code & 15] ? (threat <= 2 ? 12 : 2) : 0;
      const keenness = isWild(code)
        ? this.#wildKeenness(hand)
        : read(COUNTS, code) + 3 * read(lengths, code >> 4) + hinders;
      if (keenness <= most) continue;
      most = keenness;
      choice = code;
    }
    return choice;
  }

  #wildKeenness(hand: number[]): number {
    return this.hands.some((other) => other !== hand && other.length === 1) ? 20 : -20;
  }

  play(code: number, named: number): void {
    const hand = at(this.hands, this.due);
    hand[hand.indexOf(code)] = at(hand, hand.length - 1);
    hand.pop();
    const effect = this.#effects[code & 15];
    this.#height = code & 15;
    this.#suit = named === NONE ? code >> 4 : named;
    if (effect === "drawTwo") this.#debt += 2;
    if (effect === "reverse") this.#direction = -this.#direction;
    if (effect === "skip") this.pass();
    this.pass();
  }

  pass(): void {
    this.due = this.#next();
  }

  /** Draws, and plays the card if it can. */
  draw(): void {
    const hand = at(this.hands, this.due);
    for (let code = this.stock.pop(); code !== undefined; code = this.stock.pop()) {
      hand.push(code);
      if (this.#debt > 0) {
        if (--this.#debt === 0) break;
      } else if (this.#fits(code)) {
        this.#playByRule(code);
        return;
      } else if (!this.#view.options.drawUntilPlayable) break;
    }
    this.pass();
  }

  #playByRule(code: number): void {
    this.play(code, isWild(code) ? this.longestSuit() : NONE);
  }

  /** Plays to the end by rule of thumb, and says how many turns that took. */
  finish(): number {
    let turns = 1;
    for (let last = at(this.hands, this.#view.seat ?? 0); last.length > 0; turns++) {
      last = at(this.hands, this.due);
      const code = this.choose();
      if (code !== NONE) this.#playByRule(code);
      else if (this.stock.length > 0) this.draw();
      else break;
    }
    return turns;
  }

  /** What the others are left with on average, less what `seat` is. */
  leadOf(seat: Seat): number {
    const own = at(this.hands, seat);
    let lead = 0;
    for (const hand of this.hands)
      for (const code of hand)
        lead += read(COUNTS, code) * (hand === own ? -1 : 1 / (this.hands.length - 1));
    return lead;
  }
}
