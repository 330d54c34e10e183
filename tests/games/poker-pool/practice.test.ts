import { expect, test } from "vitest";
import game from "#shared/games/poker-pool/index.ts";
import {
  playPractice,
  startPractice,
  takeBallInHand,
  undo,
} from "#shared/games/poker-pool/practice.ts";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";

test.each(["random", "easy"])(
  "a practice table never passes the turn or ends, under %s play",
  (level) => {
    const random = seeded(2);
    let practice = startPractice(random);
    for (const _ of range(150)) {
      const move = game.bots[level](game.view(practice.state, 0), random);
      practice = playPractice(practice, move, random).practice;
      expect(practice.state).toMatchObject({ shooter: 0, misses: [0, 0], ending: null });
    }
    for (const type of ["stand", "endTurn"])
      expect(playPractice(practice, { type }, random).ok).toBe(false);
  },
);

test("undo takes back whole shots, with their choices, as far as the rack", () => {
  const random = seeded(3);
  const before = [];
  let practice = startPractice(random);
  for (const _ of range(30)) {
    const move = game.bots.normal(game.view(practice.state, 0), random);
    if (move.type === "shoot") before.push(practice.state);
    practice = playPractice(practice, move, random).practice;
  }
  expect(before.length).toBeLessThan(30);
  for (const state of before.toReversed()) {
    practice = undo(practice);
    expect(practice.state).toBe(state);
  }
  expect(undo(practice)).toEqual(practice);
});

test("the cue ball can be picked up before any shot", () => {
  const random = seeded(4);
  const { practice } = playPractice(
    startPractice(random),
    { type: "shoot", vector: [0.05, 0] },
    random,
  );
  const placed = { type: "shoot", vector: [0.05, 0], from: [1000, 200] };
  expect(playPractice(practice, placed, random).error.code).toBe("poker-pool/not-in-hand");
  expect(playPractice(takeBallInHand(practice), placed, random).ok).toBe(true);
});
