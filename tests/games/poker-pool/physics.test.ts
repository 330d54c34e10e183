import * as v from "valibot";
import { expect, test } from "vitest";
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import game from "#shared/games/poker-pool/index.ts";
import { film } from "#shared/games/poker-pool/physics/film.ts";
import { MAX_EVENTS, roll, speedOf } from "#shared/games/poker-pool/physics/solver.ts";
import { distance, JAW, LENGTH, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { TUNING } from "#shared/games/poker-pool/tuning.ts";
import { range } from "#shared/lists.ts";
import { pick, seeded } from "#shared/random/random.ts";
import { FINGERPRINT, fingerprint, spunShots } from "./shots.ts";

/** For each tuning. `POOL_SHOTS=5000` is the full run. */
const SHOTS = Number(process.env.POOL_SHOTS ?? 200);
const ENDS = ["least", "most"];
const PHYSICAL = Object.keys(TUNING).filter((name) => !/Error|Limit|Turns|Rails/.test(name));
const atLimits = (endOf) => ({
  ...USUAL_FEEL,
  ...Object.fromEntries(PHYSICAL.map((name) => [name, TUNING[name][endOf(name)]])),
});
const mixing = seeded(3);

const TUNINGS = [
  ["the usual tuning", USUAL_FEEL, 10 * SHOTS],
  ...ENDS.map((end) => [`every number at its ${end}`, atLimits(() => end), 5 * SHOTS]),
  ...PHYSICAL.flatMap((name) =>
    ENDS.map((end) => [
      `${name} at its ${end}`,
      { ...USUAL_FEEL, [name]: TUNING[name][end] },
      SHOTS,
    ]),
  ),
  ...range(16).map((mix) => [`mix ${mix} of limits`, atLimits(() => pick(ENDS, mixing)), SHOTS]),
].map((tuning, seed) => [...tuning, seed]);

test.each(TUNINGS)(
  "with %s, no ball overlaps another, leaves the table or has energy that the cue did not give",
  (_, feel, count, seed) => {
    const faults = [];
    const observer = ({ vector, spin }) => {
      // A sphere's spin holds 2/5 of the energy of its travel when it rolls.
      const given =
        speedOf(Math.hypot(...vector), feel) ** 2 * (1 + 0.4 * Math.abs(spin[1]) * feel.spin);
      const energies = new Map();
      let before = given;
      let half = false;
      return (kind, s, ball) => {
        energies.set(ball.number, ball.vx ** 2 + ball.vy ** 2);
        const [x, y] = [ball.xAt(s), ball.yAt(s)];
        if (!(x >= -JAW && x <= LENGTH + JAW && y >= -JAW && y <= WIDTH + JAW))
          faults.push(`off at ${x}, ${y}`);
        half = kind === "ball" && !half;
        if (half) return;
        const energy = [...energies.values()].reduce((a, b) => a + b);
        // Only a bend may turn spin into speed.
        if (energy > (kind === "curve" ? given : before) * (1 + 1e-9))
          faults.push(`${kind} gained energy`);
        before = energy;
      };
    };
    for (const { balls, events } of spunShots(count, feel, seed, observer)) {
      if (events >= MAX_EVENTS) faults.push("did not settle");
      const lying = balls.filter(Boolean);
      for (const [index, ball] of lying.entries())
        if (lying.slice(index + 1).some((other) => distance(ball, other) < feel.ballSize))
          faults.push(`overlap at ${ball}`);
    }
    expect(faults.slice(0, 5)).toEqual([]);
  },
);

test.each([0, 0.25, 0.5, 0.75, 0.95])(
  "a hit that is off centre by %f of a ball cuts at its arcsine",
  (offset) => {
    const { paths } = film(
      [
        [400, 500],
        [900, 500 + offset * USUAL_FEEL.ballSize],
      ],
      { vector: [0.4, 0] },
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
  expect(roll([[500, 41]], { vector: [0.22, 0] }, USUAL_FEEL)).toMatchObject({
    pots: [],
    balls: [[expect.any(Number), 41]],
  });
});

test("a capture zone draws in a ball that would have met the jaw", () => {
  const kinds = (capture) =>
    film([[1100, 500]], { vector: [0, -0.3] }, { ...USUAL_FEEL, capture }).paths[0].map(
      ({ kind }) => kind,
    );
  expect(kinds(2)).toEqual(["struck", "drawn", "pocket"]);
  expect(kinds(0)).toContain("jaw");
});

test("the hardest shot is over within six seconds", () => {
  expect(film([[500, 500]], { vector: [1, 0] }, USUAL_FEEL).seconds).toBeLessThan(6);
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
