import { expect, test } from "vitest";
import { DEFAULTS } from "#shared/games/golf/options.ts";
import { options } from "#shared/games/golf/text/options.ts";
import { presets } from "#web/games/golf/setup/presets.ts";

const choose = (from, wanted) =>
  presets(from, { options }).find(({ name }) => name === wanted).options;

test.each([
  [["Quick", "Wild"], { holes: 3, wolfpack: true }],
  [["Quick", "Wild", "Clubhouse"], { holes: 3, wolfpack: false, knockEarly: true }],
  [["Wild", "Quick", "Classic"], DEFAULTS],
])("choosing %j changes the length only where the preset says so", (names, expected) => {
  expect(names.reduce(choose, DEFAULTS)).toMatchObject(expected);
});
