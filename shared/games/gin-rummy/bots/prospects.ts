/** What the network is told of ten cards: their deadwood, what one more draw could do, and the risks. */
import { type Holdings, lowestOf, read, toggle } from "#shared/kit/bots/holdings.ts";
import { knockLimit } from "../rules.ts";
import type { View } from "../types.ts";
import { countAt, Deadwood, fitting } from "./deadwood.ts";
import type { Reading } from "./reading.ts";

export const INPUTS = 52;
export const NOTHING = -1;

const [kept, drawn] = [new Deadwood(), new Deadwood()];

export class Prospects {
  readonly #reading: Reading;
  readonly #limit: number;
  readonly #stock: number;
  /** The chance that each card is in the stock, by code with a margin of two. */
  readonly #live = new Array<number>(68).fill(0);

  constructor(view: View, reading: Reading) {
    this.#reading = reading;
    this.#limit = knockLimit(view);
    this.#stock = view.stock;
    for (const code of reading.unseen) this.#live[code + 2] = 1 - reading.held(code);
  }

  /** `thrown` is the card just discarded, or `NOTHING` before a draw. */
  of(hand: Holdings, thrown: number): number[] {
    const count = kept.of(hand);
    const loose: number[] = [];
    for (let suit = 0; suit < 4; suit++)
      for (let rest = read(kept.cards, suit); rest; rest &= rest - 1)
        loose.push(suit * 16 + lowestOf(rest));
    loose.sort((a, b) => (b & 15) - (a & 15));
    const inputs = [
      1,
      count / 25,
      Math.min(count, 12) / 8,
      +(count <= this.#limit),
      +(count === 0),
    ];
    this.#addDeadwood(inputs, loose, hand);
    this.#addDraws(inputs, hand, count, loose.length > 0 ? countAt(loose[0] ?? 0) : 0);
    this.#addTable(inputs, thrown);
    return inputs;
  }

  #addDeadwood(inputs: number[], loose: readonly number[], hand: Holdings): void {
    const reading = this.#reading;
    const chance = (code: number): number =>
      code >= 0 && (read(hand, code >> 4) >> (code & 15)) & 1 ? 1 : (this.#live[code + 2] ?? 0);
    let [room, highRoom, risk, layoffs, lowest, safest] = [0, 0, 0, 0, 0, 1];
    for (let index = 0; index < loose.length; index++) {
      const code = loose[index] ?? 0;
      const [a, b, c] = [chance(code ^ 16), chance(code ^ 32), chance(code ^ 48)];
      const [below, above] = [chance(code - 1), chance(code + 1)];
      const melds =
        a * b + a * c + b * c + below * (chance(code - 2) + above) + above * chance(code + 2);
      const wanted = Math.min(1, reading.setRisk(code) + reading.runRisk(code));
      room += melds;
      highRoom += melds * countAt(code);
      risk += wanted;
      layoffs += wanted * countAt(code);
      if (index >= loose.length - 3) lowest += countAt(code);
      if (index < 2) safest = Math.min(safest, wanted);
    }
    for (let index = 0; index < 5; index++)
      inputs.push(index < loose.length ? countAt(loose[index] ?? 0) / 8 : 0);
    for (let most = 1; most <= 4; most++) inputs.push(+(loose.length <= most));
    inputs.push(loose.length / 5, room / 10, highRoom / 60, risk, layoffs / 6, lowest / 12, safest);
  }

  /** Tries each unseen card as the next draw. One that fits no meld can only replace the highest. */
  #addDraws(inputs: number[], hand: Holdings, count: number, highest: number): void {
    const reading = this.#reading;
    let [mean, knocks, low, gins, hits, gains, nearly, offered, exposed] = [
      0, 0, 0, 0, 0, 0, 0, 0, 0,
    ];
    for (const code of reading.unseen) {
      const held = reading.held(code);
      const plain = count - Math.max(0, highest - countAt(code));
      let next = plain;
      if ((fitting(hand, code >> 4) >> (code & 15)) & 1) {
        toggle(hand, 0, code);
        next = drawn.of(hand, true);
        toggle(hand, 0, code);
        if (next === count - highest) exposed += held * countAt(code);
      }
      const live = 1 - held;
      mean += live * next;
      if (next <= this.#limit) knocks += live;
      if (next <= 4) low += live;
      if (next <= 18) nearly += live;
      if (next === 0) gins += live;
      if (next >= plain) continue;
      hits += live;
      gains += live * (count - next);
      offered += held * (count - next) * countAt(code);
    }
    const stock = this.#stock;
    inputs.push(mean / stock / 20, (count - mean / stock) / 4, knocks / stock, low / stock);
    inputs.push(nearly / stock, Math.min(knocks, 6) / 4, (8 * gins) / stock, Math.min(gins, 2) / 2);
    inputs.push((5 * hits) / stock, gains / stock / 3, offered / 120, exposed / 6);
  }

  #addTable(inputs: number[], thrown: number): void {
    const reading = this.#reading;
    const { turns, takes, last, earlier, lowest, nextLowest, patience } = reading;
    inputs.push(this.#stock / 16 - 1, Math.min(turns, 4) / 3, +(this.#stock <= 4));
    inputs.push(Math.max(0, 12 - this.#stock) / 8, takes / 2, +(takes > 0));
    inputs.push(1 - last / 7, 1 - earlier / 7, (10 - this.#limit) / 8);
    inputs.push(
      (10 - lowest) / 5,
      (10 - nextLowest) / 5,
      Math.min(turns, 8) / 6,
      2 * patience - 0.7,
    );
    if (thrown === NOTHING) inputs.push(1, 0, 0, 0, 0, 0);
    else {
      const [set, run, count] = [reading.setRisk(thrown), reading.runRisk(thrown), countAt(thrown)];
      inputs.push(0, 3 * set, 3 * run, ((set + run) * count) / 3, count / 8, +(count <= 3));
    }
  }
}
