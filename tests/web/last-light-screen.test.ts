import { expect, test } from "vitest";
import { layOut } from "#web/games/last-light/layout.ts";

test("a television shows the team above the rows, and a phone on its side leaves it to the rail", () => {
  expect(layOut({ width: 760, height: 464 }, 4).team.height).toBeGreaterThanOrEqual(44);
  expect(layOut({ width: 752, height: 430 }, 4).team.height).toBe(0);
});
