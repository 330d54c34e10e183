import * as v from "valibot";
import { expect, test } from "vitest";
import game from "#shared/games/poker-pool/index.ts";
import { range } from "#shared/lists.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { randomGame } from "#tests/games/kits.ts";
import { recordOf } from "#tests/records/games.ts";

test("a match is one rack with a long guide, unless three or five are chosen", () => {
  expect(v.parse(game.options, {})).toEqual({ racks: 1, guide: "long" });
  for (const options of [{ racks: 2 }, { racks: "3" }, { guide: "off" }])
    expect(v.is(game.options, options)).toBe(false);
});

test.each([
  [3, 2],
  [5, 3],
])("of %i racks, the first to %i wins, and the breaks alternate", (racks, needed) => {
  for (const seed of range(20)) {
    const steps = randomGame(game, { options: { racks, guide: "long" }, seats: 2, seed });
    const begun = steps.filter(
      ({ before, after }) => before.phase === "between" && after.phase === "break",
    );
    const breakers = [steps[0].seat, ...begun.map(({ after }) => after.shooter)];
    expect(breakers).toEqual(breakers.map((_, rack) => (breakers[0] + rack) % 2));
    for (const { after } of begun)
      expect(after).toMatchObject({
        hands: [[], []],
        misses: [0, 0],
        pockets: Array(6).fill("open"),
        ending: null,
      });

    const ends = steps.flatMap(({ events }) => events).filter(({ type }) => /ended/i.test(type));
    expect(ends.map(({ type }) => type)).toEqual([...begun.map(() => "rackEnded"), "ended"]);
    const won = [0, 1].map((seat) => ends.filter(({ winner }) => winner === seat).length);
    expect(game.outcome(steps.at(-1).after)).toEqual({
      winners: [won.indexOf(needed)],
      scores: won,
    });
    expect(steps.filter(({ move }) => move.type === "ready")).toHaveLength(2 * begun.length);
  }
});

test("a table plays a match of several racks to a record that verifies", () => {
  const record = recordOf("poker-pool", 4, { racks: 3, guide: "none" });
  const { positions } = verifyRecord(record, game);
  expect(Math.max(...game.scores(positions.at(-1).state))).toBe(2);
});
