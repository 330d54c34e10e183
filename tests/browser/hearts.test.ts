import { beforeAll, expect, test } from "vitest";
import { startPassAndPlay } from "./devices.ts";
import { openPage, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, litSpots, namesSeen, spot, tap } from "./stage.ts";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const ONE_SUIT_EACH = [..."CSHD"].map((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));
const clubsToLead = (state) => ({ ...state, hands: ONE_SUIT_EACH, leader: 0, due: [0] });

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test("three cards are chosen and passed as one, and those received are marked", async () => {
  const table = await openScripted(server, "hearts", {
    seats: 4,
    screen: SMALL_PHONE,
    arrange: (state) => ({ ...state, hands: ONE_SUIT_EACH }),
  });
  const { page } = table;
  const pass = page.getByRole("button", { name: /^Pass to / });
  for (const card of ["AC", "KC"]) await tap(page, `card ${card}`);
  await pass.tap();
  await page.getByText("Choose one more card.").waitFor();
  // Another player's pass leaves the choice as it is.
  table.move(3, { type: "pass", cards: ["AD", "KD", "QD"] });
  await atRest(page);
  for (const card of ["QC", "JC"]) await tap(page, `card ${card}`);
  await page.getByText("You have chosen 3 already.").waitFor();
  await pass.tap();
  await expect.poll(() => table.received).toEqual([{ type: "pass", cards: ["AC", "KC", "QC"] }]);
  for (const seat of [1, 2])
    table.move(seat, { type: "pass", cards: ONE_SUIT_EACH[seat].slice(0, 3) });
  await expect.poll(() => litSpots(page)).toEqual(["card 2C"]);
  expect(await namesSeen(page, /glow$/)).toEqual(["card AD glow", "card KD glow", "card QD glow"]);
  await tap(page, "card 3C");
  await page
    .getByRole("alert")
    .getByText(/of clubs/)
    .waitFor();
  expect(table.errors).toEqual([]);
});

test("the status line stops asking for a card as soon as one is played", async () => {
  const table = await openScripted(server, "hearts", {
    seats: 4,
    options: { passing: false },
    device: { speed: "slow" },
    arrange: clubsToLead,
  });
  const { page } = table;
  await expect.poll(() => litSpots(page)).toEqual(["card 2C"]);
  await atRest(page);
  const whileTravelling = page.waitForFunction(
    () => document.querySelector("[data-lagging=true] .table-status[data-due=false]")?.textContent,
  );
  await tap(page, "card 2C");
  expect(await (await whileTravelling).jsonValue()).toMatch(/ the 2 of clubs\.$/);
});

test("a card is played by a confirming tap, a drag or a key, and the rest are claimed for a moon", async () => {
  const table = await openScripted(server, "hearts", {
    seats: 4,
    options: { hands: 1, passing: false },
    device: { confirmCard: true, speed: "fast" },
    arrange: clubsToLead,
  });
  const { page } = table;
  async function othersFollow(card: string) {
    await expect.poll(() => table.received.at(-1)).toEqual({ type: "play", card });
    for (const seat of [1, 2, 3])
      table.move(seat, { type: "play", card: table.state.hands[seat][0] });
    await page.getByRole("button", { name: "The rest are mine" }).waitFor();
    await atRest(page);
  }

  await tap(page, "card 2C");
  await page.getByText("Touch the 2 of clubs again").waitFor();
  expect(table.received).toEqual([]);
  await tap(page, "card 2C");
  await othersFollow("2C");

  const { x, y } = await spot(page, "card 9C").boundingBox();
  async function drag(rise: number) {
    await page.mouse.move(x + 10, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 40 - rise, { steps: 4 });
    await page.mouse.up();
  }
  await drag(0);
  expect(table.received).toHaveLength(1);
  await drag(220);
  await othersFollow("9C");

  for (const key of ["ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  await othersFollow("AC");
  await page.getByRole("button", { name: "Last trick" }).click();
  await page.getByRole("dialog").getByRole("img", { name: "ace of clubs" }).waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "The rest are mine" }).click();
  await expect.poll(() => namesSeen(page, /^trophy$/)).toEqual(["trophy"]);
  await page.getByText("The lowest score wins, after 1 hand.").waitFor();
});

test("on one device, no frame shows a card of the last holder's hand", async () => {
  const { page } = await openPage(server.url, { device: { name: "Ann", speed: "fast" } });
  await startPassAndPlay(page, "Hearts", ["Bob", "Cy", "Di"]);
  await page.getByRole("button", { name: "I am Ann" }).click();
  await expect.poll(() => litSpots(page)).toHaveLength(13);
  const anns = await litSpots(page);
  for (const name of anns.slice(0, 3)) await tap(page, name);
  await page.getByRole("button", { name: /^Pass to / }).click();
  await page.getByRole("button", { name: "I am Bob" }).waitFor();
  const drawn = await page.evaluateHandle(() => {
    const names = new Set();
    const { scene } = document.querySelector(".stage").stage;
    scene.game.events.on("postrender", () => {
      if (document.querySelector("[data-covered=true]")) return;
      for (const { name, visible } of scene.children.list) if (visible) names.add(name);
    });
    return names;
  });
  await page.getByRole("button", { name: "I am Bob" }).click();
  await page.getByRole("button", { name: /^Pass to / }).waitFor();
  await atRest(page);
  const faces = await drawn.evaluate((names) =>
    [...names].filter((name) => /^card ..$/.test(name)),
  );
  expect(faces).toHaveLength(13);
  expect(faces.filter((name) => anns.includes(name))).toEqual([]);
});
