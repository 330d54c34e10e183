import * as v from "valibot";
import { expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { registered } from "#tests/games/kits.ts";
import { entryOf } from "./headless-table.ts";

test.each(registered)("Play now seats the player where %s can begin", async (id, game) => {
  const { opener = 0, seating } = await entryOf(id);
  const firstDue = range(8).flatMap((seed) =>
    game.waitingOn(game.setup(v.parse(game.options, {}), seating.usual, seeded(seed))),
  );
  expect(firstDue).toContain(opener);
});
