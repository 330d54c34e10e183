import * as v from "valibot";
import { expect, test } from "vitest";
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import game from "#shared/games/poker-pool/index.ts";
import { film } from "#shared/games/poker-pool/physics/film.ts";
import { MAX_EVENTS, roll } from "#shared/games/poker-pool/physics/solver.ts";
import { DIAMETER, distance, LENGTH, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { TUNING } from "#shared/games/poker-pool/tuning.ts";
import { seeded } from "#shared/random/random.ts";
import { FINGERPRINT, fingerprint, seededShots } from "./shots.ts";

/** `POOL_SHOTS=100000` is the full run. */
const SHOTS = Number(process.env.POOL_SHOTS ?? 4000);
const extreme = (end) =>
  Object.fromEntries(Object.keys(USUAL_FEEL).map((name) => [name, TUNING[name][end]]));

test.each([
  ["usual", USUAL_FEEL],
  ["least", extreme("least")],
  ["most", extreme("most")],
])("with the %s tuning, no ball overlaps another, leaves the table or gains energy", (_, feel) => {
  const faults = [];
  const observer = () => {
    const energies = new Map();
    let before = Infinity;
    let half = false;
    return (kind, s, ball) => {
      energies.set(ball.number, ball.vx ** 2 + ball.vy ** 2);
      const [x, y] = [ball.xAt(s), ball.yAt(s)];
      if (x < -20 || x > LENGTH + 20 || y < -20 || y > WIDTH + 20) faults.push(`off at ${x}, ${y}`);
      half = kind === "ball" && !half;
      if (half) return;
      const energy = [...energies.values()].reduce((a, b) => a + b);
      if (energy > before * (1 + 1e-9)) faults.push(`${kind} gained energy`);
      before = energy;
    };
  };
  for (const { balls, events } of seededShots(SHOTS, feel, observer)) {
    if (events >= MAX_EVENTS) faults.push("did not settle");
    const lying = balls.filter(Boolean);
    for (const [index, ball] of lying.entries())
      if (lying.slice(index + 1).some((other) => distance(ball, other) < DIAMETER))
        faults.push(`overlap at ${ball}`);
  }
  expect(faults.slice(0, 5)).toEqual([]);
});

test.each([0, 0.25, 0.5, 0.75, 0.95])(
  "a hit that is off centre by %f of a ball cuts at its arcsine",
  (offset) => {
    const { paths } = film(
      [
        [400, 500],
        [900, 500 + offset * DIAMETER],
      ],
      [0.4, 0],
      USUAL_FEEL,
    );
    const [{ point: from }, { point: to }] = paths[1];
    const degrees = (radians) => (radians * 180) / Math.PI;
    const error = degrees(Math.atan2(to[1] - from[1], to[0] - from[0]) - Math.asin(offset));
    // Balls meet half a millimetre apart, which costs about a degree on the thinnest cut.
    expect(Math.abs(error)).toBeLessThan(offset > 0.9 ? 1.2 : 0.45);
  },
);

test("a ball that rolls along the rail passes the side pocket", () => {
  expect(roll([[500, 41]], [0.22, 0], USUAL_FEEL)).toMatchObject({
    pots: [],
    balls: [[expect.any(Number), 41]],
  });
});

test("a capture zone draws in a ball that would have met the jaw", () => {
  const kinds = (capture) =>
    film([[1100, 500]], [0, -0.3], { ...USUAL_FEEL, capture }).paths[0].map(({ kind }) => kind);
  expect(kinds(2)).toEqual(["struck", "drawn", "pocket"]);
  expect(kinds(0)).toContain("jaw");
});

test("the hardest shot is over within six seconds", () => {
  expect(film([[500, 500]], [1, 0], USUAL_FEEL).seconds).toBeLessThan(6);
});

test("a shot that is not finite, or is out of range, is refused", () => {
  const state = game.setup({}, 2, seeded(1));
  for (const vector of [[Number.NaN, 0], [Infinity, 0], [0.5], [0.5, 0, 0], ["1", 0]])
    expect(v.is(game.move, { type: "shoot", vector })).toBe(false);
  for (const vector of [
    [0, 0],
    [0.8, 0.8],
    [1e308, 1e308],
    [1e-320, 0],
  ])
    expect(game.play(state, state.shooter, { type: "shoot", vector }, seeded(1)).error.code).toBe(
      "poker-pool/bad-power",
    );
});

test("the seeded shots end where workerd and Chromium are held to", () => {
  expect(fingerprint(2000)).toBe(FINGERPRINT);
});
