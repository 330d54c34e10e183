import { beforeAll, expect, test } from "vitest";
import { openPage, PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test("a newcomer to Broken Ark is offered both lengths, shown their partner, and told what a bid means", async () => {
  const device = { coach: true, speed: "instant" };
  const { page, errors } = await openPage(server.url, { screen: PHONE, device });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const tile = page.getByRole("article", { name: "Broken Ark" });
  await tile.getByRole("button", { name: "Play now" }).click();
  await page.getByText("Board 1 of 1", { exact: true }).waitFor();
  await page.getByRole("button", { name: "Full game" }).click();
  await page.getByText("Board 1 of 16").waitFor();

  await page.getByText("is your partner").waitFor();
  const ring = page.locator('[data-spot="seat 2"][data-coached]');
  expect(await ring.evaluate((spot) => getComputedStyle(spot).outlineStyle)).toBe("dashed");

  await button("Board 1 of 16").tap();
  const meaning = page.getByText("A board is one deal of the cards.");
  await meaning.waitFor();

  await button("Level 2").click();
  expect(await meaning.count()).toBe(0);
  await button("Double").click({ force: true });
  await page.getByText("You can double only the other side’s bid").waitFor();
  await page.getByTitle("2 hearts").click();
  await page.getByText("Your side must take 8 of 13 tricks, with hearts as trumps").waitFor();
  await page.keyboard.press("Escape");
  await button("Pass").waitFor();
  expect(await page.locator('[data-call="bid"]').count()).toBe(0);
  expect(errors).toEqual([]);
});
