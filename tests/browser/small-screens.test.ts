import { beforeAll, expect, test } from "vitest";
import { RELIC_IDS } from "#shared/games/last-light/content/index.ts";
import { bid, start } from "#tests/games/broken-ark/boards.ts";
import { position } from "#tests/games/last-light/positions.ts";
import { midHole, PLAIN } from "./golf-scripts.ts";
import { PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, passFrames, seen, spot } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const phone = (width, height) => ({
  ...PHONE,
  viewport: { width, height },
  reducedMotion: "reduce",
});

/** Whether its top and its bottom are both on the screen, with nothing over them. */
const isInSight = (target): Promise<boolean> =>
  target.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint(x + width / 2, y)),
    );
  });

/** Draws a finger across the screen, and rests before lifting it, so that nothing is flung. */
async function swipe(page, { x, y }, { right = 0, up = 0 }): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch("touchMove", [{ x: x + right * share, y: y - up * share }]);
  await passFrames(page, 8);
  await touch("touchEnd", []);
}

const swipeTo = (page, target, from) =>
  expect
    .poll(async () => {
      await swipe(page, from, { up: 150 });
      return isInSight(target);
    })
    .toBe(true);

test.each([734, 750, 844])(
  "13 cards have 44 pixels each on a phone on its side, %i wide",
  async (width) => {
    const { page } = await openScripted(server, "hearts", { seats: 4, screen: phone(width, 343) });
    const widths = await page.$$eval('[data-spot^="card"]', (cards) =>
      cards.map((card) => card.getBoundingClientRect().width),
    );
    expect(widths).toHaveLength(13);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
    const title = page.getByRole("heading", { name: "Hearts" });
    expect(await title.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
    for (const button of await page.locator(".table-bar > button:visible").all())
      expect(await isInSight(button)).toBe(true);
  },
);

test("Golf for six on a phone writes each player's name and total", async () => {
  const totals = [45, 112, 23, 88, 7, 130];
  const names = ["Wolfgang", "Bartholomew", "Mulligan", "Anastasia", "Christopher", "Marguerite"];
  const { page } = await openScripted(server, "golf", {
    seats: 6,
    players: names.map((name) => ({ name: `${name} Fitzwilliam` })),
    arrange: (state) => ({ ...midHole(Array(6).fill(PLAIN))(state), totals }),
  });
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.written = [];
    prototype.fillText = function (words, ...place) {
      window.written.push(words);
      fillText.call(this, words, ...place);
    };
  });
  await page.setViewportSize({ width: 390, height: 664 });
  await expect
    .poll(() => page.evaluate(() => window.written))
    .toEqual(
      expect.arrayContaining([
        ...totals.map((total) => `Total ${total}`),
        ...names.map((name) => expect.stringContaining(name.slice(0, 6))),
      ]),
    );
});

test("an auction shows its last call on a small phone, in forced colours too, and scrolls in less room", async () => {
  const { page, received } = await openScripted(server, "broken-ark", {
    seats: 4,
    screen: { ...phone(375, 553), forcedColors: "active", colorScheme: "light" },
    arrange: () => bid(start(), "1C 1D 1H 1S 2C 2D 2H 2S"),
  });
  const last = page.locator('.table-stage [data-call="bid"]').last();
  const pass = page.getByRole("button", { name: "Pass", exact: true });
  const fill = await last.locator(".suit-icon").evaluate((icon) => getComputedStyle(icon).fill);
  expect(fill).toBe("rgb(0, 0, 0)");
  expect([await isInSight(last), await isInSight(pass)]).toEqual([true, true]);
  await page.setViewportSize({ width: 320, height: 568 });
  await atRest(page);
  expect([await isInSight(last), await isInSight(pass)]).toEqual([true, true]);

  await page.setViewportSize({ width: 320, height: 256 });
  // A browser would take this one for Back.
  await swipe(page, { x: 20, y: 200 }, { right: 280 });
  await swipeTo(page, pass, { x: 160, y: 240 });
  expect(received).toEqual([]);
  await pass.tap();
  await expect.poll(() => received).toEqual([{ type: "pass" }]);
});

test("with a 32 px font Last Light shows its health and light, and a finger scrolls to the rest", async () => {
  const { page, context, received } = await openScripted(server, "last-light", {
    seats: 1,
    screen: phone(390, 664),
    arrange: () => position({ row: ["fallenPine"], hand: ["takeStock"] }),
  });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => getComputedStyle(document.documentElement).fontSize === "32px");
  await atRest(page);
  for (const name of [/^Health/, /^Light/])
    expect(await isInSight(page.getByRole("button", { name }))).toBe(true);
  await swipeTo(page, spot(page, "card 200"), { x: 195, y: 450 });
  await swipeTo(page, page.getByRole("button", { name: "End turn" }), { x: 195, y: 450 });
  expect(received).toEqual([]);
});

test("a trader's way out is in sight on a small phone, under any number of wares", async () => {
  const wares = ["sledge", "sling", "scythe", ...RELIC_IDS.slice(0, 2)];
  const { page, received } = await openScripted(server, "last-light", {
    seats: 1,
    screen: phone(375, 553),
    arrange: () => position({ player: { stops: [{ at: "trader", wares }] } }),
  });
  const leave = page.getByRole("button", { name: "Walk on" });
  await expect.poll(() => isInSight(leave)).toBe(true);
  await leave.tap();
  await expect.poll(() => received).toEqual([{ type: "choose", choice: "leave" }]);
});

test("where Poker Pool scrolls, a finger on the table aims and one beside it scrolls", async () => {
  const { page, received } = await openScripted(server, "poker-pool", {
    screen: phone(320, 454),
    arrange: (state) => ({ ...state, shooter: 0 }),
  });
  const frame = page.locator(".scene-frame");
  const balls = async () => (await seen(page, /^ball /)).map(({ x }) => Math.round(x));
  const before = await balls();
  await swipeTo(page, spot(page, "plate 0"), { x: 12, y: 350 });
  expect(await balls()).toEqual(before);
  await frame.evaluate((element) => element.scrollTo(0, 0));
  await swipe(page, { x: 190, y: 340 }, { up: 60 });
  expect([await frame.evaluate(({ scrollTop }) => scrollTop), received]).toEqual([0, []]);
  expect(await balls()).not.toEqual(before);
});

test("in forced colours, the words on the cloth take the colour of the page's text", async () => {
  const { page } = await openScripted(server, "golf", {
    seats: 2,
    screen: { ...phone(375, 553), forcedColors: "active", colorScheme: "light" },
  });
  await atRest(page);
  const [{ shows }] = await seen(page, /^stock caption$/);
  expect(shows).toContain("CanvasText");
});
