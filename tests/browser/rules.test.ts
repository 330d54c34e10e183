import { expect, test } from "vitest";
import { openDevice } from "./devices.ts";
import { PHONE, startServer } from "./harness.ts";

test("on the narrowest phone the rules are one touch away, in tabs that the arrows choose", async () => {
  const server = await startServer();
  const screen = { ...PHONE, viewport: { width: 320, height: 553 } };
  const { page, button } = await openDevice(server.url, { name: "Ann", screen });
  await page.getByRole("article", { name: "Poker Pool" }).getByText("Play now").click();
  await button("Hint").waitFor();
  expect(await page.locator(".table-bar").evaluate((bar) => bar.scrollWidth)).toBe(320);
  await button("How to play").click();
  await page.getByRole("tab", { name: "How To Play", selected: true }).focus();
  expect(await page.getByRole("tab").allTextContents()).toEqual([
    "How To Play",
    "Poker Ranks",
    "Pocket Rules",
    "Controls",
  ]);
  await page.keyboard.press("ArrowRight");
  await page.getByRole("tabpanel", { name: "Poker Ranks" }).getByText("Royal flush").waitFor();
  await page.keyboard.press("End");
  await page.getByRole("tabpanel", { name: "Controls" }).getByText("Aim finely").waitFor();
});
