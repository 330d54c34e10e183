import { expect, test, vi } from "vitest";
import { bidMeaning, doubleMeaning } from "#shared/games/broken-ark/text/meaning.ts";
import { forTables, loadKit, randomGame, registered } from "#tests/games/kits.ts";

// In place of a table that needs a browser, each card game gives what it told the kit.
vi.mock("#web/kit/table.tsx", () => ({ cardTable: (game) => game }));
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("matchMedia", () => ({ addEventListener() {} }));
vi.stubGlobal("document", { querySelector() {}, addEventListener() {}, documentElement: {} });

const OWN_SCENES = ["golf", "poker-pool", "last-light"];
const tables = import.meta.glob("../../web/games/*/table.{ts,tsx}");
const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const onTheKit = Object.entries(tables).flatMap(([path, load]) => {
  const found = registered.find(([id]) => path.includes(`/${id}/`) && !OWN_SCENES.includes(id));
  return found ? [[...found, load]] : [];
});

test.each(onTheKit)(
  "every fact and tag of %s is explained in a sentence",
  async (id, game, load) => {
    const { picture } = (await load()).default;
    const text = (await import(`../../shared/games/${id}/text/index.ts`)).default;
    const helps = new Set();
    await forTables(game, await loadKit(id), 8, (table) => {
      for (const { after, seat } of randomGame(game, table))
        for (const viewer of [seat, null]) {
          const { facts, seats } = picture(game.view(after, viewer), { text, names });
          for (const { help } of [...facts, ...seats.flatMap(({ tag }) => tag ?? [])])
            helps.add(help);
        }
    });
    expect(helps.size).toBeGreaterThan(1);
    expect(
      [...helps].filter((help) => !/^.{20,115}\.$/.test(help) || /undefined|NaN/.test(help)),
    ).toEqual([]);
  },
);

test("a bid of Broken Ark says what it promises, and scores as in duplicate bridge", () => {
  expect(bidMeaning({ level: 2, strain: "H" }, 0, { vulnerable: "EW" })).toBe(
    "Your side must take 8 of 13 tricks, with hearts as trumps. Making it scores +110, and each trick short −50.",
  );
  expect(bidMeaning({ level: 3, strain: "N" }, 1, { vulnerable: "EW" })).toBe(
    "Your side must take 9 of 13 tricks, with no trumps. Making it scores +600, and each trick short −100.",
  );
  expect(
    doubleMeaning({ level: 4, strain: "S", doubled: 0, declarer: 0 }, { vulnerable: "none" }),
  ).toBe(
    "If they take 10 tricks, it scores +590 in place of +420. One trick short scores −100 in place of −50.",
  );
});
