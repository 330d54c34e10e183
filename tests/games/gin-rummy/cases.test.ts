/** Knocks, with the deadwood that another implementation leaves each hand. */
import { expect, test } from "vitest";
import { countOf, deadwoodOf, defend } from "#shared/games/gin-rummy/melds.ts";
import { without } from "#shared/kit/hands.ts";
import { readCases } from "#tests/games/cases.ts";

const cardsOf = (list) => list.split(" ");

test("every count of gin-knocks.json", ({ skip }) => {
  const knocks = readCases("gin-knocks.json", skip);
  for (const [index, knock] of knocks.entries()) {
    const defender = cardsOf(knock.defender);
    const melds = knock.melds.map(cardsOf);
    const attack = { melds, deadwood: without(cardsOf(knock.knocker), ...melds.flat()) };
    expect(
      [
        deadwoodOf(cardsOf(knock.knocker)),
        deadwoodOf(defender),
        countOf(defend(defender, attack).deadwood),
      ],
      `knock ${index}`,
    ).toEqual([knock.deadwood, knock.defenderAlone, knock.defenderAfterLayoffs]);
  }
  process.stdout.write(`Gin Rummy: all ${knocks.length} knocks agree.\n`);
});
