/** How someone who knows no rules finds a move: by pressing what is lit, and what is new first. */
import { fraction, type Random } from "#shared/random/random.ts";
import type { Control } from "./witness.ts";

export function weighted<Item>(random: Random, items: [Item, weight: number][]): Item | undefined {
  let left = fraction(random) * items.reduce((sum, [, weight]) => sum + weight, 0);
  return items.find(([, weight]) => {
    left -= weight;
    return left < 0;
  })?.[0];
}

export const anyOf = <Item>(random: Random, items: Item[]): Item | undefined =>
  items[Math.floor(fraction(random) * items.length)];

const looksOf = ({ id, primary }: Control): string => `${id} ${primary}`;

export class Search {
  /** How many presses there have been since the last move. */
  tries = 0;
  readonly #pressed = new Map<string, number>();
  #before: string[] | null = null;

  /**
   * What the last press lit, such as a target, is likely the way on, and what it turned amber, such
   * as "Pass to Ann", is all but sure to be. A second press of anything mostly undoes the first.
   */
  next(random: Random, controls: Control[]): Control | undefined {
    const lit = controls.filter(
      (each) => each.enabled && (each.place || each.beyond === "scrolls"),
    );
    const isNew = (control: Control): boolean => this.#before?.includes(looksOf(control)) === false;
    const weigh = (control: Control): number => {
      const pressed = this.#pressed.get(looksOf(control)) ?? 0;
      const idle = control.explains || /^(Cancel|Close)/.test(control.name);
      const promise = idle ? 0.05 : isNew(control) ? 30 : 1;
      // The longer it is lost, the more it trusts the amber button.
      if (control.primary) return (promise * (2 + 4 * this.tries)) / (1 + pressed) ** 2;
      return promise / 20 ** pressed;
    };
    const chosen = weighted(
      random,
      lit.map((control) => [control, weigh(control)]),
    );
    this.tries++;
    this.#before = lit.map(looksOf);
    if (chosen) this.#pressed.set(looksOf(chosen), (this.#pressed.get(looksOf(chosen)) ?? 0) + 1);
    return chosen;
  }
}
