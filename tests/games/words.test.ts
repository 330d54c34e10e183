import { describe, expect, test } from "vitest";
import { BOT_LEVELS } from "#shared/games/game.ts";
import { roundStatus } from "#shared/kit/words.ts";
import { range } from "#shared/lists.ts";
import { pick, seeded } from "#shared/random/random.ts";
import { inLanguage, LANGUAGES } from "#tests/text/languages.ts";
import { forTables, loadKit, randomGame, registered } from "./kits.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const BROKEN = /undefined|null|NaN|\[object|^\s*$/;

const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index);

describe.each(registered)("%s", (id, game) => {
  describe.each(LANGUAGES)("in %s", async (language) => {
    const kit = await loadKit(id);
    const { words, characters = {} } = await inLanguage(language, id);
    // English finds what the code gets wrong. Another language has only its messages to get wrong.
    const tables = language === "en" ? 10 : 4;

    test("every legal move has its own label and its own typed forms", async () => {
      await forTables(game, kit, tables, (table) => {
        for (const { before, seat } of randomGame(game, table)) {
          const view = game.view(before, seat);
          const moves = game.legalMoves(view);
          const labels = moves.map((move) => words.move(move, view, NAMES));
          const typed = language === "en" ? moves.map((move) => words.typed(move, view)) : [];
          const plain = typed.flat().map((form) => form.toLowerCase().replace(/\s/g, ""));
          expect([...repeats(labels), ...repeats(plain)]).toEqual([]);
          expect([...labels, ...plain].filter((text) => BROKEN.test(text))).toEqual([]);
          expect(typed).not.toContainEqual([]);
        }
      });
    });

    test("every view and event reads as text", async () => {
      await forTables(game, kit, tables, (table) => {
        for (const { after, events, seat } of randomGame(game, table)) {
          const said = events.flatMap((event) => words.event(event, NAMES) ?? []);
          for (const viewer of [null, seat, (seat + 1) % table.seats]) {
            const view = game.view(after, viewer);
            const passages = words.table(view, NAMES);
            said.push(words.status(view, NAMES));
            said.push(...passages.flatMap(({ heading, lines }) => [heading, ...lines]));
          }
          expect(said.filter((text) => BROKEN.test(text))).toEqual([]);
        }
      });
    });

    test("every refusal has a sentence", async () => {
      const codes = new Set();
      await forTables(game, kit, tables, (table) => {
        const random = seeded(table.seed);
        const steps = randomGame(game, table);
        for (const { before, seat } of steps)
          for (const { move } of range(5).map(() => pick(steps, random))) {
            const result = game.play(before, seat, move, random);
            if (!result.ok) codes.add(result.error.code);
          }
      });
      expect(codes.size).toBeGreaterThan(0);
      expect(Object.keys(words.refusals)).toEqual(expect.arrayContaining([...codes]));
    });

    test("every bot beyond the levels is a character", () => {
      const named = Object.keys(game.bots).filter((bot) => !BOT_LEVELS.includes(bot));
      expect(Object.keys(characters).sort()).toEqual(named.sort());
    });
  });
});

test("the status line counts those who are awaited, once they are more than three", () => {
  const names = ["Ada", "Bruno", "Chidi", "Dana", "Emil"];
  const awaiting = (due) => roundStatus({ seat: null, phase: "scored", due }, names);
  expect(awaiting([0, 1, 2])).toBe("Waiting for Ada, Bruno and Chidi.");
  expect(awaiting([1, 2, 3, 4])).toBe("Waiting for Bruno and 3 others.");
});
