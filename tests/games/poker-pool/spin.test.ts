import { describe, expect, test } from "vitest";
import { FIRST_FEEL } from "#shared/games/poker-pool/feel.ts";
import { guideOf } from "#shared/games/poker-pool/guide.ts";
import game from "#shared/games/poker-pool/index.ts";
import { contactsOf, film, poseAt } from "#shared/games/poker-pool/physics/film.ts";
import { roll } from "#shared/games/poker-pool/physics/solver.ts";
import { limitSpin } from "#shared/games/poker-pool/physics/spin.ts";
import { distance, tableFor } from "#shared/games/poker-pool/physics/table.ts";
import { lying, rack } from "#shared/games/poker-pool/spots.ts";
import { words } from "#shared/games/poker-pool/text/words.ts";
import { range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";

/** The textbook's balls lose nothing as they meet. */
const IDEAL = { ...FIRST_FEEL, ballBounce: 1 };
const degrees = (radians) => (radians * 180) / Math.PI;
const headingOf = (from, to) => degrees(Math.atan2(to[1] - from[1], to[0] - from[0]));

/** Along the table, at a ball `offset` widths off the line, which it meets after `run` millimetres. */
function hit({ offset = 0, spin, run = 300, power = 0.3, feel = FIRST_FEEL }) {
  const object = [100 + run + 80.5 * Math.sqrt(1 - offset ** 2), 500 + offset * 80.5];
  const { paths } = film([[100, 500], object], { vector: [power, 0], spin }, feel);
  const settled = paths[0].findIndex(({ kind }, index) => index > 1 && kind !== "curve");
  return {
    contact: paths[0][1].point,
    bends: paths[0].slice(1, settled + 1).map(({ point }) => point),
    rest: paths[0][settled].point,
    cue: headingOf(paths[0][settled - 1].point, paths[0][settled].point),
    object: headingOf(paths[1][0].point, paths[1][1].point),
  };
}

describe("the textbook", () => {
  test.each([0.2, 0.35, 0.5, 0.7, 0.9])(
    "a stunned ball leaves a cut of %f at 90 degrees",
    (offset) => {
      const { cue, object } = hit({ offset, spin: [0, 0], feel: IDEAL });
      expect(object - cue).toBeCloseTo(90, 6);
    },
  );

  test("the usual balls, which lose a little, leave a half-ball stun at nearly 90", () => {
    const { cue, object } = hit({ offset: 0.5 });
    expect(object - cue).toBeGreaterThan(86.5);
  });

  // Full follow has faded to a natural roll after 600 mm.
  const rolling = { spin: [0, 1], run: 600 };

  test.each([0.1, 0.25, 0.5, 0.75, 0.9])(
    "a rolling ball is turned by a cut of %f as Coriolis's formula says",
    (sine) => {
      const turn = Math.atan((sine * Math.sqrt(1 - sine ** 2)) / (sine ** 2 + 2 / 5));
      expect(-hit({ ...rolling, offset: sine, feel: IDEAL }).cue).toBeCloseTo(degrees(turn), 4);
    },
  );

  test.each([0.25, 0.35, 0.5])(
    "a half-ball hit at power %f turns a rolling ball about 30 degrees",
    (power) => {
      expect(Math.abs(-hit({ ...rolling, offset: 0.5, power }).cue - 30)).toBeLessThan(3);
    },
  );

  test("from a full hit, draw comes straight back, follow goes on, and stun stays", () => {
    const travel = (top) => {
      const { rest, contact } = hit({ spin: [0, top], power: 0.22 });
      expect(rest[1]).toBe(500);
      return rest[0] - contact[0];
    };
    expect(travel(-1)).toBeLessThan(-120);
    expect(travel(1)).toBeGreaterThan(120);
    expect(Math.abs(travel(0))).toBeLessThan(10);
  });
});

test("follow leaves along the tangent and then bends forward, and draw bends back", () => {
  for (const top of [1, -1]) {
    const { bends } = hit({ offset: 0.5, spin: [0, top] });
    const headings = bends.slice(1).map((point, index) => headingOf(bends[index], point));
    expect(headings[0]).toBeCloseTo(hit({ offset: 0.5 }).cue, 6);
    expect(headings.length).toBeGreaterThan(4);
    for (const [index, heading] of headings.slice(1).entries())
      expect(Math.sign(heading - headings[index])).toBe(top);
  }
});

test("spin fades over distance, and never changes where the object ball goes", () => {
  const shots = [200, 700, 1400].map((run) =>
    hit({ offset: 0.5, spin: [0, -1], run, power: 0.45 }),
  );
  expect(shots[0].cue).toBeLessThan(shots[1].cue - 3);
  expect(shots[1].cue).toBeLessThan(shots[2].cue - 3);
  for (const { object } of shots) expect(object).toBeCloseTo(30, 6);
});

test("right spin sends the ball to the shooter's right off each cushion, and left to the left", () => {
  for (const [x, y] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])
    for (const side of [1, -1]) {
      const stroke = { vector: [0.35 * x, 0.35 * y], spin: [side, 0] };
      const [, rail, next] = film([[600, 500]], stroke, FIRST_FEEL).paths[0];
      // With y down the screen, the right of (x, y) is (-y, x).
      const right = (next.point[1] - rail.point[1]) * x - (next.point[0] - rail.point[0]) * y;
      const turn = degrees(Math.asin((right * side) / distance(rail.point, next.point)));
      expect(turn).toBeGreaterThan(14);
      expect(turn).toBeLessThan(30);
    }
});

test("a spin of [0, 0] is no spin", () => {
  for (const seed of range(50)) {
    const balls = rack(seeded(seed), FIRST_FEEL);
    const vector = [1, 0];
    expect(roll(balls, { vector, spin: [0, 0] }, FIRST_FEEL)).toEqual(
      roll(balls, { vector }, FIRST_FEEL),
    );
  }
});

const state = {
  ...game.setup({}, 2, seeded(1)),
  phase: "shot",
  shooter: 0,
  inHand: null,
  balls: lying({ 0: [600, 500], 12: [1000, 540] }),
};
const shoot = (spin) => game.play(state, 0, { type: "shoot", vector: [0.3, 0], spin }, seeded(1));

test("the table plays a shot's spin and tells of it, and refuses spin outside the unit circle", () => {
  const { state: after, events } = shoot([0.6, -0.8]);
  expect(events[0]).toMatchObject({ type: "shot", spin: [0.6, -0.8] });
  expect(after.balls[0]).not.toEqual(shoot(undefined).state.balls[0]);
  for (const spin of [
    [0.8, 0.8],
    [0, -1.01],
    [1e308, 1e308],
  ]) {
    expect(shoot(spin).error.code).toBe("poker-pool/bad-spin");
    expect(shoot(limitSpin(spin)).ok).toBe(true);
  }
});

describe("typed", () => {
  const view = game.view(state, 0);

  test.each([
    ["Q 4 60 draw", [0, -1]],
    ["q,4, 60% Follow 29%", [0, 0.29]],
    ["Q 4 left", [-1, 0]],
    ["Q 4  top  right", [0.7, 0.7]],
    ["Q 4 60 right 30 back 40", [0.3, -0.4]],
    ["Q 4 60", undefined],
  ])("%s", (typed, spin) => {
    expect(words.parse(typed, view)).toMatchObject({ call: { ball: 12, pocket: 3 } });
    expect(words.parse(typed, view).spin).toEqual(spin);
  });

  test.each(["Q 4 swerve", "Q 4 draw 101", "draw", "break draw"])("%s is no shot", (typed) => {
    expect(words.parse(typed, view)).toBeNull();
  });

  test("a break takes power and spin", () => {
    const { vector, spin } = words.parse("break 80 draw", { ...view, phase: "break" });
    expect([Math.hypot(...vector), spin]).toEqual([expect.closeTo(0.8, 4), [0, -1]]);
  });

  test("a shot's words name its spin", () => {
    expect(words.move(words.parse("Q 4 60 draw left", view), view)).toMatch(
      /, with draw and left spin$/,
    );
  });
});

describe("the guide", () => {
  const stroke = { from: [600, 500], vector: [0.22, 0], spin: [0, -1] };
  const lengthOf = (points) =>
    sum(points.slice(1).map((point, index) => distance(point, points[index])));

  test("a long one ends where the two balls come to rest", () => {
    const { ball, ghost, object, cue } = guideOf(state, stroke);
    const { balls } = roll(state.balls, stroke, FIRST_FEEL);
    expect(ball).toBe(12);
    expect(distance(ghost, state.balls[12])).toBeCloseTo(80.5);
    expect(distance(object.at(-1), balls[12])).toBeLessThan(0.1);
    expect(distance(cue.at(-1), balls[0])).toBeLessThan(0.1);
  });

  test("a short one stops early, and a table may have none", () => {
    const viewOf = (guide) => ({
      ...game.view(game.setup({ guide }, 2, seeded(1)), 0),
      balls: state.balls,
    });
    const { object, cue } = guideOf(viewOf("short"), stroke);
    expect([lengthOf(object), lengthOf(cue)]).toEqual([expect.closeTo(200), expect.closeTo(160)]);
    expect(guideOf(viewOf("none"), stroke)).toBeNull();
  });

  test("it shows the rebound from a rail, and nothing after a ball that stops short", () => {
    expect(guideOf(state, { ...stroke, vector: [0, 0.3] })).toMatchObject({
      ball: null,
      object: [],
      ghost: [600, expect.closeTo(960)],
    });
    expect(guideOf(state, { ...stroke, vector: [0.04, 0] }).cue).toHaveLength(1);
  });
});

test("a film drops a ball on its pocket's edge, and gives each contact once, with its force", () => {
  const shot = film(
    [
      [1000, 700],
      [1000, 400],
    ],
    { vector: [0, -0.4] },
    FIRST_FEEL,
  );
  const contacts = contactsOf(shot);
  expect(contacts.map(({ kind }) => kind)).toEqual(["struck", "ball", "pocket"]);
  expect(contacts[0].force).toBeGreaterThan(contacts[1].force);
  const { x, y } = tableFor(FIRST_FEEL).pockets[1];
  expect(poseAt(shot, 1, 0)).toBeNull();
  expect(poseAt(shot, 1, contacts[2].seconds - 0.01).drop).toBeNull();
  expect(poseAt(shot, 1, contacts[2].seconds + 0.1)).toMatchObject({
    point: [expect.closeTo(x), expect.closeTo(y)],
    rolled: expect.closeTo(400),
    heading: expect.closeTo(-Math.PI / 2),
    drop: { pocket: 1, seconds: expect.closeTo(0.1) },
  });
});
