import * as v from "valibot";
import { expect, test } from "vitest";
import { allCards } from "#shared/games/golf/deck.ts";
import golf from "#shared/games/golf/index.ts";
import { withDefaults } from "#shared/games/golf/options.ts";
import { start } from "./positions.ts";

const parse = (options) => v.parse(golf.options, options);

test("by default there are nine holes, one deck, two flips and no house rule", () => {
  const { holes, decks, initialFlips, flipMode, jokers, backs, ...switches } = parse({});
  expect([holes, decks, initialFlips, flipMode, jokers]).toEqual([9, 1, 2, "never", "none"]);
  expect(backs).toEqual(["red", "blue", "green"]);
  expect(Object.values(switches)).toEqual(Array(13).fill(false));
});

test.each([
  { holes: 0 },
  { holes: 19 },
  { holes: 1.5 },
  { decks: 4 },
  { initialFlips: 3 },
  { flipMode: "sometimes" },
  { jokers: true },
  { wolfpack: "yes" },
  { wolfPack: true },
  { backs: ["plaid"] },
])("%j is refused", (options) => {
  expect(v.safeParse(golf.options, options).success).toBe(false);
});

test("decks without a chosen back get unused colours", () => {
  expect(parse({ backs: ["blue"] }).backs).toEqual(["blue", "red", "green"]);
});

test("the fourth player brings a second deck, and the host's own choice stands", () => {
  const decks = (before, seats) => golf.optionsFor(parse({ decks: before }), seats).decks;
  expect([decks(1, 3), decks(1, 4), decks(3, 4), decks(1, 5)]).toEqual([1, 2, 3, 1]);
});

test("a view carries only the options that differ from the defaults", () => {
  const options = { holes: 3, wolfpack: true, backs: ["teal", "red", "blue"] };
  const view = golf.view(start({ ...options, decks: 1 }), null);
  expect(view.options).toEqual(options);
  expect(withDefaults(view.options)).toEqual(parse(options));
});

test.each([
  [{}, 52, 0],
  [{ decks: 2, jokers: "standard" }, 108, 4],
  [{ decks: 3, jokers: "luckySwing" }, 157, 1],
  [{ jokers: "eagleEye" }, 54, 2],
])("%j has %i cards, %i of them jokers", (rules, cards, jokers) => {
  expect(allCards(rules)).toHaveLength(cards);
  expect(allCards(rules).filter((card) => card === "X")).toHaveLength(jokers);
});
