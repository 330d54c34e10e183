/** What a screen reader is given, as far as axe can judge it. */
import axe from "axe-core";
import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { position } from "#tests/games/last-light/positions.ts";
import { recordOf, SHORT } from "#tests/records/games.ts";
import { openDevice } from "./devices.ts";
import { DESKTOP, PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const STILL = { reducedMotion: "reduce" };

async function expectAccessible(page, what) {
  await expect.poll(() => page.locator(".spinner:visible").count()).toBe(0);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"], preload: false })).violations,
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
  );
  expect.soft(faults, what).toEqual([]);
}

/** Opens a dialog by key, checks it, and sees that Escape hands the focus back. */
async function expectDialog(page, opener) {
  await opener.focus();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").last().waitFor();
  await expectAccessible(page, `the dialog of ${opener}`);
  expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
  await page.keyboard.press("Escape");
  await expect
    .poll(() => opener.evaluate((element) => element === document.activeElement))
    .toBe(true);
}

test("axe finds nothing in the waiting room and its dialogs", async () => {
  const ann = await openDevice(server.url, { name: "Ann", screen: { ...PHONE, ...STILL } });
  const { page } = ann;
  for (const game of ["Golf", "Broken Ark", "Last Light"]) {
    await page.goto(server.url);
    await ann.invite(game);
    await page.getByText("All options").click();
    await page.getByRole("switch", { name: "List this table publicly" }).click();
    await expectAccessible(page, `${game}'s waiting room`);
  }
  for (const name of [
    /Settings/,
    "Chat",
    "People and table",
    "Rules",
    "Change your name",
    /Add bot/,
    "Enlarge the QR code",
  ])
    await expectDialog(page, page.getByRole("button", { name }).first());
});

test("axe finds nothing on the other pages", async () => {
  const { page } = await openDevice(server.url, { screen: { ...PHONE, ...STILL } });
  const paths = ["/", "/you", "/nowhere", "/games/last-light/daily", "/games/poker-pool/tutorial"];
  for (const path of [...paths, ...Object.keys(games).map((game) => `/rules/${game}`)]) {
    await page.goto(server.url + path);
    await page
      .locator(path.startsWith("/rules") ? "article h2" : "h1")
      .first()
      .waitFor({ state: "attached" });
    await expectAccessible(page, path);
  }
});

async function playNow(id) {
  const ann = await openDevice(server.url, { screen: { ...DESKTOP, ...STILL } });
  const { page } = ann;
  await page.getByRole("article", { name: games[id].title }).getByText("Play now").click();
  await page.locator('.table-status[data-due="true"]').waitFor();
  return ann;
}

async function concede({ page, menu }) {
  await menu("Concede");
  await page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await page.getByText("Fair deal").waitFor();
}

test.each(Object.keys(games))("axe finds nothing at a table of %s, or at its end", async (id) => {
  const ann = await playNow(id);
  const { page } = ann;
  await expectAccessible(page, "the table");
  if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
  await ann.menu("Show the table as text");
  await page.getByRole("region", { name: "The table as text" }).waitFor();
  await expectAccessible(page, "the text table");
  await concede(ann);
  await expectAccessible(page, "the closing dialog");
});

test("axe finds nothing in what every game shares: the menu's dialogs, statistics and the replay", async () => {
  const ann = await playNow("hearts");
  const { page } = ann;
  for (const item of ["Standings", "Moves", "Keyboard", "Concede"]) {
    await ann.menu(item);
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page, item);
    await page.keyboard.press("Escape");
  }
  await concede(ann);
  await page.goto(`${server.url}/you`);
  await page.getByText("1 game").waitFor();
  await expectAccessible(page, "statistics");
  const buffer = Buffer.from(JSON.stringify(recordOf("hearts", 2, SHORT.hearts)));
  const file = { name: "game.json", mimeType: "application/json", buffer };
  await page.locator("[type=file]").last().setInputFiles(file);
  for (const name of ["All moves", "Review"]) await expectDialog(page, ann.button(name));
  await expectAccessible(page, "the replay");
});

test("axe finds nothing in the games' own dialogs", async () => {
  const open = async (game, arrange, more = {}) =>
    (await openScripted(server, game, { screen: { ...PHONE, ...STILL }, arrange, ...more })).page;
  const hands = [["2S", "3S", "4H", "5D", "9C", "KC"], []];
  for (const phase of ["suit", "wild", "discard", "illegalBreak"])
    await expectAccessible(
      await open("poker-pool", (state) => ({ ...state, shooter: 0, phase, hands })),
      phase,
    );

  const ark = await open(
    "broken-ark",
    (state) => ({ ...state, hands: state.hands.with(0, ["QS", "JD"]) }),
    { seats: 4 },
  );
  for (const name of ["Detain", "Last trick", "Scores"])
    await expectDialog(ark, ark.getByRole("button", { name }));

  const offers = [["billhook", "lastMatch", "torchRing"]];
  await expectAccessible(
    await open("last-light", () => position({ player: { offers } }), { seats: 1 }),
    "a boon",
  );
  const light = await open("last-light", () =>
    position({ row: ["leanWolf"], hand: ["shove"], others: [{ hand: ["pry"] }] }),
  );
  for (const name of ["Piles", "This world", "End turn"])
    await expectDialog(light, light.getByRole("button", { name }));
  await tap(light, "card 200");
  await expectAccessible(light, "a card's options");
});
