import { expect, test } from "vitest";
import { layOut, slotBox } from "#web/games/last-light/layout.ts";

test("a television shows the team above the rows, and a phone on its side leaves it to the rail", () => {
  expect(layOut({ width: 760, height: 464 }, 4).team.height).toBeGreaterThanOrEqual(44);
  expect(layOut({ width: 752, height: 430 }, 4).team.height).toBe(0);
});

test.each([
  [390, 512, 88],
  [375, 401, 85],
])(
  "in a scene of %ix%i, a row of four fills the width with cards of %i or more",
  (width, height, least) => {
    const layout = layOut({ width, height }, 4);
    const [first, second, last] = [-1.5, -0.5, 1.5].map((at) => slotBox(layout, "hand", at, 4));
    expect(first.width).toBeGreaterThanOrEqual(least);
    expect(first.x).toBeGreaterThanOrEqual(0);
    expect(second.x).toBeGreaterThan(first.x + first.width);
    expect(last.x + last.width).toBeLessThanOrEqual(width);
  },
);

test("a card's close-up opens below the team", () => {
  const { sky, team } = layOut({ width: 390, height: 512 }, 4);
  expect(sky.y).toBeGreaterThanOrEqual(team.y + team.height);
});
