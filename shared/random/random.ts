import { at } from "#shared/lists.ts";

export interface Random {
  /** A uniform integer in [0, n), for n up to 2^32. */
  below(n: number): number;
}

const WORDS = 2 ** 32;

/** Draws from a source of 32-bit words, skipping those that would favour low numbers. */
export const fromWords = (next: () => number): Random => ({
  below(n) {
    const fair = WORDS - (WORDS % n);
    let word = next();
    while (word >= fair) word = next();
    return word % n;
  },
});

/** A quick generator (splitmix32) for bots, simulations and tests. Real deals use `fair.ts`. */
export function seeded(seed: number): Random {
  let state = seed | 0;
  return fromWords(() => {
    state = (state + 0x9e3779b9) | 0;
    let word = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return (word ^ (word >>> 15)) >>> 0;
  });
}

/** A uniform number in [0, 1). */
export const fraction = (random: Random): number => random.below(WORDS) / WORDS;

export const pick = <T>(items: readonly T[], random: Random): T =>
  at(items, random.below(items.length));

/** A copy in uniformly random order (Fisher-Yates). */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = at(shuffled, last);
    shuffled[last] = at(shuffled, other);
    shuffled[other] = item;
  }
  return shuffled;
}
