import { expect, test } from "vitest";
import { vectorOf } from "#shared/games/poker-pool/aims.ts";
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import game from "#shared/games/poker-pool/index.ts";
import { JAW, LENGTH, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { mayPlace } from "#shared/games/poker-pool/spots.ts";
import { range } from "#shared/lists.ts";
import { fraction, pick, seeded } from "#shared/random/random.ts";

const SHOTS = Number(process.env.POOL_SHOTS ?? 3000);
const inHand = (pocketSize, rules) => ({
  ...game.setup({}, 2, seeded(1), rules),
  shooter: 0,
  phase: "shot",
  inHand: "anywhere",
  feel: { ...USUAL_FEEL, pocketSize },
});
const shoot = (state, from, vector) =>
  game.play(state, 0, { type: "shoot", vector, ...(from && { from }) }, seeded(2));
/** A ball may hang in a pocket's mouth, as far back as the middle of its jaws. */
const isOff = (point) =>
  !point || point[0] < -JAW || point[0] > LENGTH + JAW || point[1] < -JAW || point[1] > WIDTH + JAW;

test("a ball over a corner pocket is refused, but rolls off as it did in a game of the first rules", () => {
  const shot = [[40, 40], vectorOf(-Math.PI / 4, 0.5)];
  expect(shoot(inHand(1.6), ...shot).error.code).toBe("poker-pool/over-pocket");
  const first = inHand(1.6, { rulesVersion: 1 });
  expect(isOff(shoot(first, ...shot).state.balls[0])).toBe(true);
  expect(mayPlace(shot[0], game.view(first, 0))).toBe(false);
});

test.each([1.35, 1.45, 1.6])(
  "at pocket size %f, no shot from beside a pocket loses the cue ball",
  (size) => {
    const random = seeded(5);
    const near = (places) => pick(places, random) + (fraction(random) - 0.5) * 500;
    const state = inHand(size);
    const rolled = range(SHOTS * 4).flatMap(() => {
      const from = [near([0, LENGTH / 2, LENGTH]), near([0, WIDTH])];
      const vector = vectorOf(fraction(random) * 2 * Math.PI, 0.05 + 0.9 * fraction(random));
      const step = shoot(state, from, vector);
      return step.ok ? [{ from, vector, cue: step.state.balls[0] }] : [];
    });
    expect(rolled.length).toBeGreaterThan(SHOTS / 2);
    expect(rolled.filter(({ cue }) => isOff(cue)).slice(0, 3)).toEqual([]);
  },
);

test("a ball that a widened pocket undermines comes back onto the cloth", () => {
  const narrow = inHand(1.35);
  const balls = narrow.balls.with(0, [48, 48]).with(3, [1000, 20]);
  const { capture, power, friction } = USUAL_FEEL;
  const feel = { pocketSize: 1.6, capture, power, friction };
  const { state } = game.play({ ...narrow, balls }, 0, { type: "tune", feel }, seeded(1));
  expect(mayPlace(state.balls[0], state)).toBe(true);
  expect(state.balls.slice(1)).toEqual(balls.slice(1));
});
