import { expect, test } from "vitest";
import { DECK } from "#shared/cards/cards.ts";
import { classOf, handStrength, sortHand } from "#shared/games/poker-pool/hands.ts";

const hand = (text) => text.split(" ").filter(Boolean);

test("the 2,598,960 hands have 7,462 values, in the classes that the textbooks count", () => {
  const values = new Map();
  const deal = (cards, from) => {
    if (cards.length < 5) {
      for (let next = from; next < 52; next++) deal([...cards, DECK[next]], next + 1);
      return;
    }
    const strength = handStrength(cards);
    if (!values.has(strength)) values.set(strength, { name: classOf(cards), count: 0 });
    values.get(strength).count++;
  };
  deal([], 0);
  const classes = new Map();
  for (const [, { name, count }] of [...values].sort((a, b) => b[0] - a[0]))
    classes.set(name, (classes.get(name) ?? 0) + count);
  expect(values.size).toBe(7462);
  expect([...classes.values()]).toEqual([
    4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540,
  ]);
});

test.each([
  ["2S 3H 4D 5C 6S", "AS 2H 3D 4C 5S"],
  ["AS 2H 3D 4C 5S", "AS AH AD"],
  ["2S 2H", "QS KH AD 2C 3S"],
  ["2S 2H", "AS KS QS JS"],
  ["9S 9H 2C", "9D 9C"],
  ["2S 2H 2D 2C", "AS AH AD KS KH"],
  ["3S 3H 2D 2C", "AS AH KD QC JS"],
  ["2S", ""],
])("[%s] beats [%s]", (better, worse) => {
  expect(handStrength(hand(better))).toBeGreaterThan(handStrength(hand(worse)));
});

test("a hand is shown with its largest set first, and then from the ace down", () => {
  expect(sortHand(hand("4H AS 9D 4D KC"))).toEqual(hand("4H 4D AS KC 9D"));
});
