/** Reading the other hand: a logistic model of who holds each unseen card, from what was thrown, left and taken. */
import { type Holdings, read, toggle, WHOLE_SUIT } from "#shared/kit/bots/holdings.ts";
import { at } from "#shared/lists.ts";
import { HAND_SIZE } from "../scoring.ts";
import type { View } from "../types.ts";
import { codeOf, countAt, holdingsOf } from "./deadwood.ts";

/** Three clues from each of six groups of cards, and six from the card itself. */
export const CLUES = 6 * 3 + 6;

const bit = (holding: number, step: number): number => ((holding << 2) >> (step + 2)) & 1;

/** Someone who knocks at the first chance seldom wins by gin or an undercut. */
function patienceOf({ past, seat }: View): number {
  const signs = past.filter(({ by, scores }) => by !== "knock" && at(scores, 1 - (seat ?? 0)) > 0);
  return Math.min(1, (1 + 3 * signs.length) / (3 + past.length));
}

export class Reading {
  /** The codes of the cards that are in the stock or the other hand, for all that the viewer knows. */
  readonly unseen: number[] = [];
  /** How many turns the other player has had, and in how many they took the discard. */
  turns = 0;
  takes = 0;
  /** The counts of their last discard, and of the one before. */
  last = 10;
  earlier = 10;
  /** The counts of their lowest discard and the next lowest, which most of their deadwood is under. */
  lowest = 10;
  nextLowest = 10;
  /** How apt they seem to play on when they could knock. It falls towards 0 while they show no sign. */
  readonly patience: number;
  /** By code, with a margin of two on either side. */
  readonly #chances = new Array<number>(68).fill(0);
  readonly #groups: Holdings[];

  constructor(view: View, weights: ArrayLike<number>) {
    const { discards, taken, opener, seat } = view;
    this.patience = patienceOf(view);
    const own = holdingsOf(view.hand);
    const cards = new Int32Array(20);
    const [thrown, lately, left, shown, pile] = [0, 1, 2, 3, 4];
    for (let place = 0; place < discards.length; place++) {
      const code = codeOf(at(discards, place));
      const wasTaken = taken.includes(place);
      const wasOffered = (opener + place) % 2 !== seat;
      const add = (group: number): void => {
        const index = group * 4 + (code >> 4);
        cards[index] = read(cards, index) | (1 << (code & 15));
      };
      if (this.held(code) === 1) {
        this.#chances[code + 2] = 0;
        toggle(cards, shown, code);
      }
      if (!wasTaken) add(pile);
      if (wasOffered) add(wasTaken ? shown : left);
      if (wasOffered && wasTaken) {
        this.#chances[code + 2] = 1;
        this.takes++;
      }
      if (wasOffered || place === 0) continue;
      add(place >= discards.length - 4 ? lately : thrown);
      this.turns++;
      this.earlier = this.last;
      this.last = countAt(code);
      this.nextLowest = Math.min(this.nextLowest, Math.max(this.lowest, this.last));
      this.lowest = Math.min(this.lowest, this.last);
    }
    this.#groups = [...[0, 4, 8, 12, 16].map((start) => cards.subarray(start, start + 4)), own];
    let hidden = HAND_SIZE;
    for (let code = 0; code < 64; code++) {
      const suit = code >> 4;
      const seen = read(own, suit) | read(cards, pile * 4 + suit);
      if (this.held(code) === 1) hidden--;
      else if (bit(WHOLE_SUIT & ~seen, code & 15)) this.unseen.push(code);
    }
    this.#weigh(weights, hidden);
  }

  /** Turns each card's clues into odds, and scales the odds until they account for `hidden` cards. */
  #weigh(weights: ArrayLike<number>, hidden: number): void {
    const clues = new Array<number>(CLUES).fill(0);
    const odds = this.unseen.map((code) => {
      this.cluesTo(code, clues);
      let total = 0;
      for (let clue = 0; clue < CLUES; clue++) total += (clues[clue] ?? 0) * (weights[clue] ?? 0);
      return Math.exp(total);
    });
    let scale = 1;
    for (let round = 0; round < 6 && hidden > 0; round++) {
      let expected = 0;
      for (const each of odds) expected += (each * scale) / (1 + each * scale);
      scale *= ((odds.length - expected) * hidden) / (expected * (odds.length - hidden));
    }
    this.unseen.forEach((code, index) => {
      const scaled = hidden > 0 ? at(odds, index) * scale : 0;
      this.#chances[code + 2] = scaled / (1 + scaled);
    });
  }

  /** For each group: how many share the card's rank, lie next to it, or lie two from it. */
  cluesTo(code: number, clues: number[]): void {
    const step = code & 15;
    let next = 0;
    for (const group of this.#groups) {
      const holding = read(group, code >> 4);
      let alike = 0;
      for (let suit = 0; suit < 4; suit++) alike += (read(group, suit) >> step) & 1;
      clues[next++] = alike;
      clues[next++] = bit(holding, step - 1) + bit(holding, step + 1);
      clues[next++] = bit(holding, step - 2) + bit(holding, step + 2);
    }
    const count = countAt(code);
    clues[next++] = (count * Math.min(this.turns, 7)) / 20;
    clues[next++] = Math.max(0, count - this.last) / 3;
    clues[next++] = Math.max(0, count - Math.max(this.last, this.earlier)) / 3;
    clues[next++] = (Math.abs(step - 6) * Math.min(this.turns, 7)) / 20;
    clues[next++] = +(count > this.lowest);
    clues[next] = +(count > this.nextLowest);
  }

  /** The chance that the other player holds a card. */
  held(code: number): number {
    return this.#chances[code + 2] ?? 0;
  }

  /** About the chance that a card would make or extend a set of theirs. */
  setRisk(code: number): number {
    const [a, b, c] = [this.held(code ^ 16), this.held(code ^ 32), this.held(code ^ 48)];
    return a * b + a * c + b * c - 2 * a * b * c;
  }

  runRisk(code: number): number {
    const [below, above] = [this.held(code - 1), this.held(code + 1)];
    return Math.min(1, below * (this.held(code - 2) + above) + above * this.held(code + 2));
  }
}
