import { describe, expect, test } from "vitest";
import { range, sum } from "#shared/lists.ts";
import { stream } from "#shared/random/fair.ts";
import { fraction, fromWords, seeded, shuffle } from "#shared/random/random.ts";

/** Pearson's statistic, for draws that should fall evenly among `kinds` results. */
function chiSquared(draw, kinds, each = 500) {
  const counts = Map.groupBy(range(kinds * each).map(draw), (result) => result);
  expect(counts.size).toBe(kinds);
  return sum([...counts.values()].map(({ length }) => (length - each) ** 2 / each));
}

// The limits are the published 99.9% points for 51, 23 and 9 degrees of freedom.
describe.each([
  ["seeded", () => seeded(7)],
  ["stream", () => stream("5a".repeat(32), 7)],
])("%s", (_, make) => {
  test("picks each of 52 cards equally often", () => {
    const random = make();
    expect(chiSquared(() => random.below(52), 52)).toBeLessThan(87.97);
  });

  test("shuffles into each of 24 orders equally often, and leaves the original alone", () => {
    const random = make();
    const cards = Object.freeze(["a", "b", "c", "d"]);
    expect(chiSquared(() => shuffle(cards, random).join(""), 24)).toBeLessThan(49.73);
  });

  test("spreads fractions evenly", () => {
    const random = make();
    expect(chiSquared(() => Math.floor(fraction(random) * 10), 10)).toBeLessThan(27.88);
  });
});

test("words that would favour low numbers are skipped", () => {
  // 2^32 leaves 6 over when divided by 10, so the top six words must go.
  const words = [2 ** 32 - 1, 2 ** 32 - 6, 2 ** 32 - 7];
  expect(fromWords(() => words.shift()).below(10)).toBe(9);
  expect(words).toEqual([]);
});

test("a seed repeats its own numbers, and no other seed's", () => {
  const numbers = (seed) => shuffle(range(20), seeded(seed));
  expect(numbers(1)).toEqual(numbers(1));
  expect(numbers(1)).not.toEqual(numbers(2));
});
