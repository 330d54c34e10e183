import { expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { Search } from "./choice.ts";

const control = (id, name, primary = false) => ({ id, name, primary, enabled: true, place: {} });

/** How many presses it takes to lift exactly three of thirteen cards, and then press the button. */
function pressesToPass(seed) {
  const [search, random, chosen] = [new Search(), seeded(seed), new Set()];
  while (search.tries < 100) {
    const { id } = search.next(random, [
      ...range(13).map((card) => control(card, `${card}${chosen.has(card) ? ", chosen" : ""}`)),
      control("pass", "Pass to Ann", chosen.size === 3),
    ]);
    if (id === "pass" && chosen.size === 3) break;
    if (id !== "pass" && !chosen.delete(id) && chosen.size < 3) chosen.add(id);
  }
  return search.tries;
}

test("a choice of three cards is found in little more than the four presses that it needs", () => {
  const presses = range(500)
    .map(pressesToPass)
    .sort((a, b) => a - b);
  expect(presses[250]).toBe(4);
  expect(presses.at(-1)).toBeLessThan(15);
});
