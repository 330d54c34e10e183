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

export class Search {
  /** How many presses there have been since the last move. */
  tries = 0;
  readonly #pressed = new Map<string, number>();
  #before: string[] | null = null;

  /** What the last press lit, such as a target or "Pass these three", is likely the way on. */
  next(random: Random, controls: Control[]): Control | undefined {
    const lit = controls.filter(
      (each) => each.enabled && (each.place || each.beyond === "scrolls"),
    );
    const promise = (name: string): number =>
      /^(Cancel|Close)/.test(name) ? 0.2 : this.#before?.includes(name) === false ? 30 : 1;
    const weigh = ({ name }: Control): number =>
      promise(name) / 4 ** (this.#pressed.get(name) ?? 0);
    const chosen = weighted(
      random,
      lit.map((control) => [control, weigh(control)]),
    );
    this.tries++;
    this.#before = lit.map(({ name }) => name);
    if (chosen) this.#pressed.set(chosen.name, (this.#pressed.get(chosen.name) ?? 0) + 1);
    return chosen;
  }
}
