import { existsSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readCatalogue, translationsIn } from "#scripts/messages/catalogues.ts";
import { allMessages } from "#scripts/messages/source.ts";
import { games } from "#shared/games/index.ts";
import { openDevice } from "./devices.ts";
import { PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const CHINESE = { ...PHONE, locale: "zh-CN" };

/** The English of every message that has no Chinese yet, and so may show. */
const untranslated = [...allMessages()]
  .flatMap(([catalogue, messages]) => {
    const done = new Map(translationsIn(readCatalogue("zh", catalogue), messages));
    return messages.filter((message) => !done.has(message)).map(({ english }) => english);
  })
  .join(" ")
  .toLowerCase();

/** The words that went round the catalogues, or were said before their catalogue had loaded. */
const strayEnglishOn = async (page) =>
  (await englishOn(page)).filter((word) => !untranslated.includes(word.toLowerCase()));

/** Every English word in the page's text and accessible names. */
const englishOn = (page) =>
  page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label], [title]")].map(
      (each) => `${each.ariaLabel ?? ""} ${each.title ?? ""}`,
    );
    return (
      [document.body.textContent, ...labels]
        .join(" ")
        .replace(/Tableside|English/g, "")
        .match(/[A-Za-z][a-z]{2,}/g) ?? []
    );
  });

test("the language follows the browser, can be switched, and loads only when used", async () => {
  const mei = await openDevice(server.url, { screen: CHINESE });
  await mei.page.getByText("来，坐下玩一局。").waitFor();
  expect(await mei.page.locator("html").getAttribute("lang")).toBe("zh-Hans");
  await mei.page.getByRole("button", { name: "设置" }).click();
  await mei.page.getByText("English").click();
  await mei.page.getByText("Pull up a chair.").waitFor();
  const files = await mei.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(files.filter((name) => name.includes("language-"))).toEqual([]);
});

test.each(Object.keys(games).entries().toArray())(
  "tile %i, %s, shows all the Chinese that there is",
  async (index, id) => {
    const { page, errors } = await openDevice(server.url, {
      name: "小梅",
      screen: CHINESE,
      device: { textTable: true },
    });
    await page.getByText("公开牌桌").first().waitFor();
    expect(await strayEnglishOn(page)).toEqual([]);
    await page.getByText("马上玩").nth(index).click();
    await page.locator(".text-table button").first().waitFor({ timeout: 120_000 });
    expect(await strayEnglishOn(page)).toEqual([]);
    await page.goto(`${server.url}/rules/${id}`);
    expect(await page.locator(".rules-text h1").innerText()).toMatch(
      existsSync(`docs/rules/zh/${id}.md`) ? /^\p{sc=Han}+$/u : /^[A-Z]/,
    );
    expect(errors).toEqual([]);
  },
);
