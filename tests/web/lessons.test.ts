import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { playOut } from "#shared/games/playout.ts";
import { seeded } from "#shared/random/random.ts";
import { forTables, loadKit, randomGame, registered } from "#tests/games/kits.ts";
import { loadLessons } from "#web/games/lessons.ts";

const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].map((name) =>
  name.padEnd(16, "x"),
);
const TWO_LINES = 75;

test.each(registered)("every lesson of %s is reached, and fits a phone", async (id, game) => {
  const lessons = await loadLessons(id);
  const said = new Map();
  const listen = ({ before, seat: mover }, seats) => {
    for (const seat of [mover, (mover + 1) % seats]) {
      const view = game.view(before, seat);
      const pupil = { seat, names, due: game.waitingOn(before).includes(seat) };
      said.set(lessons.goal(view, pupil), "goal");
      for (const lesson of lessons.now(view, pupil)) if (lesson) said.set(lesson.say, lesson.id);
    }
  };
  const source = readFileSync(`web/games/${id}/lessons.ts`, "utf8");
  const written = source.match(new RegExp(`(?<=")${id}/[\\w-]+(?=")`, "g")) ?? [];
  const unreached = () => written.filter((name) => ![...said.values()].includes(name));

  await forTables(game, await loadKit(id), 20, (table) => {
    for (const step of randomGame(game, table)) listen(step, table.seats);
  });
  // Some lessons only come to someone who plays well.
  const seats = game.seating.usual;
  for (let seed = 0; seed < 8 && unreached().length > 0; seed++)
    playOut(game, {
      options: v.parse(game.options, {}),
      bots: Array(seats).fill(game.bots.normal),
      deals: seeded(seed),
      choices: seeded(~seed),
      watch: (step) => listen(step, seats),
    });
  expect(unreached()).toEqual([]);
  expect(
    [...said.keys()].filter((say) => say.length > TWO_LINES || /undefined|NaN/.test(say)),
  ).toEqual([]);
});
