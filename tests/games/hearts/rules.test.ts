import { describe, expect, test } from "vitest";
import { eventsFor } from "#shared/games/events.ts";
import game from "#shared/games/hearts/index.ts";
import { directionOf } from "#shared/games/hearts/rules.ts";
import { scoreHand, winners } from "#shared/games/hearts/scoring.ts";
import { after, attempt, cardsOf, inPlay, playable, start } from "./hands.ts";

const firstThree = (state, seat) => ({ type: "pass", cards: state.hands[seat].slice(0, 3) });

describe("the pass", () => {
  const dealt = start();
  const waiting = [2, 0, 3].reduce(
    (state, seat) => after(state, firstThree(state, seat), seat),
    dealt,
  );

  test("goes left, right, across and nowhere, in turn", () => {
    const directions = [1, 2, 3, 4, 5].map((round) => directionOf({ ...dealt, round }));
    expect(directions).toEqual(["left", "right", "across", "none", "left"]);
  });

  test("arrives only once everyone has passed, and then the two of clubs leads", () => {
    expect(game.view(waiting, 1)).toMatchObject({ hand: dealt.hands[1], received: [] });
    const playing = after(waiting, firstThree(waiting, 1));
    expect(game.view(playing, 1).received).toEqual(dealt.hands[0].slice(0, 3));
    expect(playable(playing)).toEqual(["2C"]);
  });

  test("names its cards to the giver and the receiver alone", () => {
    const { events } = attempt(waiting, firstThree(waiting, 1));
    const card = dealt.hands[1][0];
    const knows = (viewer) => JSON.stringify(eventsFor(events, viewer)).includes(card);
    expect([0, 1, 2, 3, null].map(knows)).toEqual([false, true, true, false, false]);
  });

  test("is three different cards of one's own", () => {
    const [a, b, c, d] = dealt.hands[0];
    for (const cards of [
      [a, b],
      [a, b, c, d],
      [a, a, b],
      [a, b, dealt.hands[1][0]],
    ])
      expect(attempt(dealt, { type: "pass", cards }).error.code).toBe("hearts/pass-three");
  });
});

test.each([
  ["no points fall on the first trick", "QS AH 3D", { played: "2C" }, "3D"],
  ["unless there is nothing else", "QS AH", { played: "2C" }, "QS AH"],
  ["or the option allows them", "QS 3D", { played: "2C", pointsOnFirstTrick: true }, "QS 3D"],
  ["a heart is not led until one is played", "AH QS 3D", { played: "2C 3C 4C 5C" }, "QS 3D"],
  ["unless there are only hearts", "AH 2H", { played: "2C 3C 4C 5C" }, "AH 2H"],
  ["the queen does not free them", "AH 3D", { played: "2C 3C 4C QS" }, "3D"],
  ["unless the option says so", "AH 3D", { played: "2C 3C 4C QS", queenBreaks: true }, "AH 3D"],
])("%s", (_, hand, table, legal) => {
  expect(playable(inPlay([hand, "", "", ""], table))).toEqual(cardsOf(legal));
});

describe("a hand's score", () => {
  // Seat 0 leads every club, and so takes every trick.
  const sweep = [..."AKQJT98765432"].flatMap((rank) => [..."CHSD"].map((suit) => rank + suit));

  test("a moon gives everyone else 26", () => {
    const state = inPlay([], { played: sweep.join(" ") });
    expect(scoreHand(state)).toEqual({ scores: [0, 26, 26, 26], moon: 0 });
  });

  test("the jack of diamonds counts even in a moon", () => {
    const state = inPlay([], { played: sweep.join(" "), jackOfDiamonds: true });
    expect(scoreHand(state).scores).toEqual([-10, 26, 26, 26]);
  });
});

test.each([
  ["goes on below the limit", {}, [[99, 0, 1, 2]], null],
  ["ends at the limit", {}, [[100, 3, 1, 2]], [2]],
  ["goes on while the lowest total is shared", { limit: 50 }, [[60, 1, 1, 2]], null],
  [
    "then ends, even back under the limit",
    { limit: 50 },
    [
      [52, 1, 1, 2],
      [-10, 0, 13, 13],
    ],
    [1],
  ],
  ["of set hands can be drawn", { hands: 1 }, [[0, 0, 13, 13]], [0, 1]],
  ["of set hands has no limit", { hands: 8 }, [[104, 0, 13, 13]], null],
])("a game %s", (_, options, scores, won) => {
  expect(winners({ ...start(options), past: scores.map((each) => ({ scores: each })) })).toEqual(
    won,
  );
});
