import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesHtml } from "#scripts/site/rulebooks.ts";

test("no rules page shows a player a name from the API, in any language", () => {
  const pages = globSync("docs/rules/**/*.md");
  expect(pages.length).toBeGreaterThan(9);
  const shown = pages.flatMap((page) =>
    (rulesHtml(readFileSync(page, "utf8")).match(/<code>\w+</g) ?? []).map((name) => page + name),
  );
  expect(shown).toEqual([]);
});

test.each([
  ["Bags (`bags`) cost. The names in `code` are for the API. Nil wins.", "Bags cost. Nil wins."],
  ["Sacos (`bags`, hasta 10). Los nombres en `code` son para la API.", "Sacos (hasta 10)."],
  ["沙袋（`bags`）扣分。`code` 中的名称供 API 使用。", "沙袋扣分。"],
])("%s keeps only what is for players", (source, kept) => {
  expect(rulesHtml(source)).toBe(`<p>${kept}</p>\n`);
});
