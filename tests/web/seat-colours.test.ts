import { expect, test } from "vitest";
import { registered } from "#tests/games/kits.ts";
import { SEAT_COLOURS } from "#web/ui/tokens.ts";

test.each(registered)("each seat of %s has a colour of its own", (_, { seating }) => {
  expect(new Set(SEAT_COLOURS.slice(0, seating.max)).size).toBe(seating.max);
});
