/** Gin Rummy and Crazy Eights by touch, on a small phone. */
import { beforeAll, expect, test } from "vitest";
import { DECK } from "#shared/cards/cards.ts";
import { type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, litSpots, namesSeen, seen, spot, tap } from "./stage.ts";

const screen = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const cardsOf = (list) => list.split(" ");

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test("Gin Rummy: a hand is put in order by dragging, and a knock shows its lay-offs and its sum", async () => {
  const hands = ["3S 4S 5S 9H 9C JC QC KC 2D TH", "6S 7S 9S AH 2H 3H 8D 4D QD JH"].map(cardsOf);
  const table = await openScripted(server, "gin-rummy", {
    screen,
    device: { speed: "fast" },
    arrange: (state) => ({ ...state, due: [0], opener: 0, discards: ["9D"], hands }),
  });
  const { page } = table;
  const boxOf = (card) => spot(page, `card ${card}`).boundingBox();
  const [from, to] = [await boxOf("2D"), await boxOf("3S")];
  await page.mouse.move(from.x + 10, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(to.x + 10, to.y + 20, { steps: 4 });
  await page.mouse.up();
  await atRest(page);
  // The card rises before the table has answered.
  const release = table.hold();
  const [resting] = await seen(page, /^card 9D$/);
  await tap(page, "discards");
  await expect.poll(async () => (await seen(page, /^card 9D$/))[0].y).toBeLessThan(resting.y);
  release();
  await expect.poll(() => litSpots(page)).toHaveLength(10);
  expect((await boxOf("2D")).x).toBeLessThan((await boxOf("3S")).x);
  await page.getByRole("button", { name: "Sort" }).tap();
  await tap(page, "card 9D");
  await page.getByText("cannot go straight back").waitFor();

  await tap(page, "card TH");
  await page.getByRole("button", { name: "Knock with 2" }).tap();
  await page.getByText("32 − 2 = 30").waitFor();
  expect(await namesSeen(page, /glow$/)).toEqual(["card 6S glow", "card 7S glow", "card 9S glow"]);
  await page.locator(".kit-round").getByRole("img", { name: "queen of diamonds" }).waitFor();
  expect(table.errors).toEqual([]);
});

test("Crazy Eights: of 25 cards at a table of eight, an eight names its suit, and a debt is drawn", async () => {
  const hand = [...DECK.filter((_, index) => index % 2).slice(0, 24), "8H"];
  const table = await openScripted(server, "crazy-eights", {
    seats: 8,
    screen,
    device: { speed: "fast" },
    arrange: (state) => ({
      ...state,
      due: [0],
      direction: -1,
      hands: state.hands.with(0, hand).with(7, cardsOf("AD 3C")).with(1, cardsOf("4C 9C")),
    }),
  });
  const { page } = table;
  await tap(page, "card 8H");
  await page.getByRole("button", { name: /name diamonds/ }).tap();
  await expect.poll(() => namesSeen(page, /^badge/)).toEqual(["badge discards"]);
  table.move(7, { type: "play", card: "AD" });
  await page.getByText("Clockwise", { exact: true }).waitFor();
  expect(await spot(page, "seat 7").getAttribute("aria-label")).toContain("Last card!");

  table.state = { ...table.state, debt: 4 };
  table.sendState();
  await expect.poll(() => namesSeen(page, /^badge/)).toEqual(["badge stock"]);
  await tap(page, "stock");
  await expect.poll(() => table.state.hands[0]).toHaveLength(28);
  expect(table.errors).toEqual([]);
});
