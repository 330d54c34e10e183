import { expect, test } from "vitest";
import { aimsOf, DEGREE, headingOf, vectorOf } from "#shared/games/poker-pool/aims.ts";
import {
  CHALLENGES,
  shotLimit,
  starsOf,
  startChallenge,
} from "#shared/games/poker-pool/challenges/index.ts";
import game from "#shared/games/poker-pool/index.ts";
import { choicesOf, isAiming } from "#shared/games/poker-pool/moves.ts";
import { mayPlace } from "#shared/games/poker-pool/spots.ts";
import { words } from "#shared/games/poker-pool/text/words.ts";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";

/** The cards that the search goes for, in any order. A rank alone is of any suit. */
const PLANS = {
  firstPair: "K",
  sidePocket: "7",
  wildCard: "9S",
  bothCorners: "Q 5",
  wrongPocket: "8",
  longPot: "J",
  thinCut: "A",
  openTable: "4H 9H",
  ballInHand: "7 8",
  followThrough: "3 T",
  drawBack: "6 K",
  insideStraight: "8 T",
  oneTwoThree: "3 4 5",
  fullHouse: "Q 4",
  offTheRail: "5",
  combination: "T",
  twoAtOnce: "2 9",
  fourOfAKind: "JH JS JD",
  tradeUp: "5D QD",
  aroundTheTable: "7 8 9 T",
  flushInFive: "2H 5H 8H JH KH",
  crowdedHouse: "7 7 K K",
  straightFlush: "6C 7C 8C 9C",
  royalFlush: "TS JS QS KS AS",
};
/** A shot counts only if it still works this far to either side, so that a person can make it. */
const LEEWAY = 0.15 * DEGREE;
const SPINS = [
  [0, 0],
  [0, 0.9],
  [0, -0.9],
];

const after = (state, move) => game.play(state, 0, move, seeded(1));

/** The open pots first, and then all round the clock. */
function* strokes(state) {
  for (const aim of aimsOf(state).filter(({ tolerance }) => tolerance > 0))
    for (const scale of [1, 1.3])
      for (const spin of SPINS)
        yield [
          headingOf(aim),
          Math.min(1, aim.power * scale),
          { spin, ...(state.inHand && { from: aim.from }) },
        ];
  for (const power of [0.6, 0.9])
    for (const step of range(720)) yield [(step * DEGREE) / 2, power, {}];
}

/** Each way through the choices that follow a move, taking only cards that are wanted. */
function outcomes(before, move, wanted) {
  const { state, events } = after(before, move);
  let left = wanted;
  for (const { card } of events.filter(({ type }) => type === "registered")) {
    const index = left.findIndex((want) => card.startsWith(want));
    if (index < 0) return [];
    left = left.toSpliced(index, 1);
  }
  if (isAiming(state) || state.ending) return [{ state, left }];
  return choicesOf(state).flatMap((choice) => outcomes(state, choice, left));
}

function solve(state, wanted, shots) {
  if (state.ending) return starsOf(state) === 3;
  for (const [heading, power, rest] of strokes(state)) {
    const onPar = (error) =>
      outcomes(
        state,
        { type: "shoot", vector: vectorOf(heading + error, power), ...rest },
        wanted,
      ).filter(({ left }) => left.length < shots);
    const found = onPar(0).filter((next) => next.left.length < wanted.length);
    if (found.length === 0 || onPar(LEEWAY).length === 0 || onPar(-LEEWAY).length === 0) continue;
    if (found.some((next) => solve(next.state, next.left, shots - 1))) return true;
  }
  return false;
}

test.each(CHALLENGES)("$id is set out legally, and can be made in par", ({ id, par }) => {
  const state = startChallenge(id, seeded(1));
  for (const [ball, point] of state.balls.entries())
    if (point)
      expect(
        mayPlace(point, {
          balls: state.balls.with(0, null).with(ball, null),
          feel: null,
          inHand: "anywhere",
        }),
      ).toBe(true);
  expect(mayPlace(state.balls[0], { ...state, inHand: "anywhere" })).toBe(true);
  expect(solve(state, PLANS[id].split(" "), par)).toBe(true);
});

test("there are at least twenty, each with its own id", () => {
  expect(new Set(CHALLENGES.map(({ id }) => id)).size).toBe(CHALLENGES.length);
  expect(CHALLENGES.length).toBeGreaterThanOrEqual(20);
});

const NUDGE = { type: "shoot", vector: [-0.02, 0] };
const wasting = (shots) =>
  range(shots).reduce((state) => after(state, NUDGE).state, startChallenge("firstPair", seeded(1)));

test.each([
  [0, 3],
  [1, 2],
  [2, 1],
])("%i shots over par earn %i stars", (over, stars) => {
  const before = wasting(over);
  expect(starsOf(before)).toBe(0);
  const { state } = after(before, words.parse("K 3", before));
  expect([state.ending, starsOf(state), state.balls[13]]).toEqual([
    { winner: 0, by: "challenge" },
    stars,
    null,
  ]);
});

test("a challenge is lost when its shots or its balls run out", () => {
  const spent = wasting(shotLimit(CHALLENGES[0]));
  expect([spent.phase, spent.ending.winner, starsOf(spent)]).toEqual(["over", 1, 0]);
  expect(words.table(spent, ["Ann", "Bo"])[0].lines).toContain("Shots taken: 3 of 3");
  expect(words.table(spent, ["Ann", "Bo"])[1].lines).toEqual(["High card (king of spades)"]);
  const held = { ...wasting(0), hands: [["KH"], []] };
  expect(after(held, words.parse("K 3", held)).state.ending.winner).toBe(1);
});

test("whoever is due has a move, even as the last ball goes down", () => {
  const random = seeded(1);
  const bare = ({ balls }) => balls.slice(1).every((point) => !point);
  let cleared = 0;
  for (const { id } of CHALLENGES) {
    let state = startChallenge(id, random);
    while (!state.ending) state = after(state, game.legalMoves(game.view(state, 0))[0]).state;
    expect(game.legalMoves(game.view(state, 0))).toEqual([]);
    cleared += Number(bare(state));
  }
  expect(cleared).toBeGreaterThan(0);
});

test("a listed pot strays differently at each attempt", () => {
  const listed = (seed) => game.legalMoves(game.view(startChallenge("longPot", seeded(seed)), 0));
  expect(listed(1)).not.toEqual(listed(2));
});
