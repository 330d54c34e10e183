import { describe, expect, test } from "vitest";
import game from "#shared/games/spades/index.ts";
import { deal } from "#shared/games/spades/rules.ts";
import { scoreSide, winners } from "#shared/games/spades/scoring.ts";
import { bidOf } from "#shared/kit/bidding.ts";
import { seeded } from "#shared/random/random.ts";
import { cardsOf, driverOf } from "#tests/games/bidding.ts";

const { start, attempt, after, afterBids, legal } = driverOf(game);
const byPair = ([we, they]) => ({ scores: [we, they, we, they], bags: [0, 0, 0, 0] });

test("partners' bids may not pass 13, unless each plays alone", () => {
  expect(attempt(afterBids(start(), 9, 1), bidOf(5)).error.code).toBe("spades/over-thirteen");
  expect(legal(afterBids(start(), 9, 1)).at(-1)).toEqual(bidOf(4));
  expect(legal(afterBids(start({ solo: true }), 9, 1)).at(-1)).toEqual(bidOf(13));
});

test.each([
  ["a spade is not led until one is played", "AS 3D", "2C 3C 4C 5C", "3D"],
  ["unless there are only spades", "AS 2S", "2C 3C 4C 5C", "AS 2S"],
  ["a ruff frees them", "AS 3D", "2C 3C 4C 2S", "AS 3D"],
])("%s", (_, hand, played, cards) => {
  const bidden = afterBids(start(), 3, 3, 3, 3);
  const state = { ...bidden, hands: bidden.hands.with(1, cardsOf(hand)), played: cardsOf(played) };
  expect(legal(state).flatMap(({ card }) => card ?? [])).toEqual(cardsOf(cards));
});

test.each([
  ["a made contract and its bags", [3, 2], [4, 3], {}, { total: 52, bags: 2 }],
  ["a failed contract", [3, 2], [4, 0], { carried: 4 }, { total: -50, bags: 4 }],
  ["a nil", [0, 4], [0, 4], {}, { total: 140 }],
  ["a failed nil, whose trick counts for the side", [0, 4], [1, 3], {}, { total: -60 }],
  ["a blind nil", [0, 4], [0, 4], { blind: [0] }, { total: 240 }],
  ["a failed blind nil", [0, 4], [1, 4], { blind: [0] }, { total: -159, bags: 1 }],
  ["the tenth bag", [3, 2], [4, 4], { carried: 8 }, { total: -47, bags: 1 }],
  ["two tenth bags", [1, 1], [13, 0], { carried: 9 }, { total: -169, bags: 0 }],
  ["extra tricks without bags", [1, 1], [13, 0], { bags: false }, { total: 31, bags: 0 }],
])("the score of %s", (_, bids, tricks, { carried = 0, blind = [], ...options }, expected) => {
  const hand = {
    ...start(options),
    blind,
    bids: [bids[0], 1, bids[1], 1],
    bags: [carried, 0, carried, 0],
  };
  expect(scoreSide([0, 2], [tricks[0], 0, tricks[1], 0], hand)).toMatchObject(expected);
});

test("bags carry into the next hand", () => {
  const past = [{ scores: [52, 41, 52, 41], bags: [2, 1, 2, 1] }];
  expect(game.view(deal({ ...start(), past }, seeded(1)), null).bags).toEqual([2, 1, 2, 1]);
});

describe("blind nil", () => {
  const dealt = (totals, blindNil = true) => ({
    ...deal({ ...start({ blindNil }), past: [byPair(totals)] }, seeded(1)),
    turns: [0, 1, 0, 0],
  });

  test("is offered only with the option, to a side 100 behind", () => {
    expect(
      [dealt([150, 50]), dealt([149, 50]), dealt([150, 50], false)].map(({ unseen }) => unseen),
    ).toEqual([[1, 3], [], []]);
  });

  test("keeps the cards from their holder until they choose", () => {
    const state = dealt([150, 50]);
    expect(game.view(state, 1).hand).toEqual([]);
    expect(attempt(state, bidOf(3)).error.code).toBe("spades/look-first");
    const looked = after(state, { type: "look" });
    expect(game.view(looked, 1)).toMatchObject({ hand: state.hands[1], due: [1] });
    expect(attempt(looked, { type: "blindNil" }).ok).toBe(false);
    expect(game.reversible(state, looked, { type: "look" })).toBe(false);
    const blind = game.view(after(state, { type: "blindNil" }), 1);
    expect(blind).toMatchObject({
      hand: state.hands[1],
      blind: [1],
      bids: [null, 0, null, null],
      due: [2],
    });
  });
});

test.each([
  ["goes on below the target", {}, [[499, -199]], null],
  ["ends at the target", {}, [[500, 510]], [1, 3]],
  ["ends at -200", {}, [[-10, -200]], [0, 2]],
  ["goes on while level", { target: 200 }, [[210, 210]], null],
  [
    "then ends, even back under the target",
    { target: 200 },
    [
      [210, 210],
      [-50, -60],
    ],
    [0, 2],
  ],
  ["of set hands can be drawn", { hands: 1 }, [[60, 60]], [0, 1, 2, 3]],
  ["of set hands has no target", { hands: 4 }, [[600, 0]], null],
])("a game %s", (_, options, totals, won) => {
  expect(winners({ ...start(options), past: totals.map(byPair) })).toEqual(won);
});

test("alone, a shared lead plays on", () => {
  const after = (scores) => winners({ ...start({ solo: true }), past: [{ scores }] });
  expect([after([500, 0, 500, 0]), after([500, 0, 501, 0])]).toEqual([null, [2]]);
});
