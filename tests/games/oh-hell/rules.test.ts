import { expect, test } from "vitest";
import game from "#shared/games/oh-hell/index.ts";
import { pointsFor } from "#shared/games/oh-hell/rules.ts";
import { bidOf } from "#shared/kit/bidding.ts";
import { driverOf } from "#tests/games/bidding.ts";
import { randomGame } from "#tests/games/kits.ts";

const { start, attempt, afterBids, legal } = driverOf(game);

test.each([
  [{}, 4, [7, 6, 5, 4, 3, 2, 1]],
  [{ cards: 3, andBack: true }, 3, [3, 2, 1, 2, 3]],
  [{ cards: 1, andBack: true }, 5, [1]],
  [{ cards: 10 }, 6, [8, 7, 6, 5, 4, 3, 2, 1]],
  [{ cards: 10 }, 7, [7, 6, 5, 4, 3, 2, 1]],
])("%o with %i seats deals %j, from a dealer who moves left", (options, seats, sizes) => {
  const deals = randomGame(game, { options: start(options).options, seats, seed: 1 })
    .map(({ before }) => before)
    .filter(({ bids }) => bids.every((bid) => bid === null));
  expect(deals.map(({ hands }) => hands[0].length)).toEqual(sizes);
  for (const [round, { dealer, due, hands, turnedUp, trumps }] of deals.entries()) {
    expect([dealer, due[0]]).toEqual([round % seats, (round + 1) % seats]);
    expect(hands.flat()).not.toContain(turnedUp);
    expect(trumps).toBe(turnedUp[1]);
  }
});

test("the dealer alone may not make the bids add up, unless the hook is off", () => {
  const bids = (options, ...made) =>
    legal(afterBids(start({ cards: 2, ...options }, 3), ...made)).map(({ tricks }) => tricks);
  expect(bids({}, 1)).toEqual([0, 1, 2]);
  expect(bids({}, 1, 0)).toEqual([0, 2]);
  expect(bids({}, 1, 2)).toEqual([0, 1, 2]);
  expect(bids({ hook: false }, 1, 0)).toEqual([0, 1, 2]);
});

test("a refused bid or card says why", () => {
  const state = afterBids(start({ cards: 2 }, 3), 1, 0);
  const moves = [bidOf(1), bidOf(3), { type: "play", card: state.hands[0][0] }];
  expect(moves.map((move) => attempt(state, move).error.code)).toEqual([
    "oh-hell/hook",
    "cards/bid-too-high",
    "cards/bid-first",
  ]);
});

test.each([
  [2, 2, false, 12],
  [0, 0, true, 10],
  [2, 3, false, 3],
  [2, 3, true, 0],
])("a bid of %i with %i taken, exactOnly %s, scores %i", (bid, won, exactOnly, points) => {
  expect(pointsFor(bid, won, { exactOnly })).toBe(points);
});
