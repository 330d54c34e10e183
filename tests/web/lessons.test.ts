import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { forTables, loadKit, randomGame, registered } from "#tests/games/kits.ts";
import { loadLessons } from "#web/games/lessons.ts";

const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].map((name) =>
  name.padEnd(16, "x"),
);
const TWO_LINES = 75;

test.each(registered)("every lesson of %s is reached, and fits a phone", async (id, game) => {
  const lessons = await loadLessons(id);
  const said = new Map();
  await forTables(game, await loadKit(id), 20, (table) => {
    for (const { before, seat: mover } of randomGame(game, table))
      for (const seat of [mover, (mover + 1) % table.seats]) {
        const view = game.view(before, seat);
        const pupil = { seat, names, due: game.waitingOn(before).includes(seat) };
        said.set(lessons.goal(view, pupil), "goal");
        for (const lesson of lessons.now(view, pupil)) if (lesson) said.set(lesson.say, lesson.id);
      }
  });
  const source = readFileSync(`web/games/${id}/lessons.ts`, "utf8");
  const written = [...source.matchAll(new RegExp(`"(${id}/[\\w-]+)"`, "g"))].map(
    ([, name]) => name,
  );
  const reached = new Set(said.values());
  expect(written.length).toBeGreaterThan(0);
  expect(written.filter((name) => !reached.has(name))).toEqual([]);
  expect(
    [...said.keys()].filter((say) => say.length > TWO_LINES || /undefined|NaN/.test(say)),
  ).toEqual([]);
});
