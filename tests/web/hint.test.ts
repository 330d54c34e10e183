import { expect, test } from "vitest";
import { isUndecided } from "#web/screen/hint.ts";

const asked = { seat: 0, turn: 3, moves: 10, by: 0 };

test.each([
  ["nothing has happened", {}, true],
  ["another seat has moved in the same turn", { moves: 11, by: 2 }, true],
  ["the viewer has moved, and their turn goes on", { moves: 11, by: 0 }, false],
  ["a new turn has begun", { moves: 12, by: 2, turn: 4 }, false],
  ["the device has changed hands", { seat: 1 }, false],
])("when %s, whether a hint stands", (_, change, stands) => {
  expect(isUndecided(asked, { ...asked, ...change })).toBe(stands);
});
