import { expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { registered } from "#tests/games/kits.ts";
import { seatColour } from "#web/ui/tokens.ts";

test.each(registered)("each seat of %s has a colour of its own", (_, { seating }) => {
  expect(new Set(range(seating.max).map(seatColour)).size).toBe(seating.max);
});
