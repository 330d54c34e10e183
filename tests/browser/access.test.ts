/** Without sight or a pointer. */
import { AxeBuilder } from "@axe-core/playwright";
import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { position } from "#tests/games/last-light/positions.ts";
import { recordOf } from "#tests/records/games.ts";
import { openDevice } from "./devices.ts";
import { DESKTOP, openPage, PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const STILL = { reducedMotion: "reduce" };
const SHORT = {
  golf: { holes: 1 },
  "broken-ark": { boards: 1 },
  hearts: { hands: 1 },
  spades: { hands: 1 },
  "oh-hell": { cards: 4 },
  "gin-rummy": { hands: 1 },
  "crazy-eights": { hands: 1 },
};

async function expectAccessible(page, what) {
  await expect.poll(() => page.locator(".spinner:visible").count()).toBe(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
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

test("axe finds nothing on the site's pages and their dialogs", async () => {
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
  const paths = ["/", "/you", "/nowhere", "/games/last-light/daily", "/games/poker-pool/tutorial"];
  for (const path of [...paths, ...Object.keys(games).map((game) => `/rules/${game}`)]) {
    await page.goto(server.url + path, { waitUntil: "networkidle" });
    await expectAccessible(page, path);
  }
});

test.each(Object.keys(games))(
  "axe finds nothing at a table of %s, in its dialogs or in its replay",
  async (id) => {
    const ann = await openDevice(server.url, { screen: { ...DESKTOP, ...STILL } });
    const { page } = ann;
    await page.getByRole("article", { name: games[id].title }).getByText("Play now").click();
    await page.locator('.table-status[data-due="true"]').waitFor({ timeout: 120_000 });
    await expectAccessible(page, "the table");
    if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
    await ann.menu("Show the table as text");
    for (const item of ["Standings", "Moves", "Keyboard", "Concede"]) {
      await ann.menu(item);
      await page.getByRole("dialog").waitFor();
      await expectAccessible(page, item);
      if (item !== "Concede") await page.keyboard.press("Escape");
    }
    await page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
    await page.getByText("Fair deal").waitFor();
    await expectAccessible(page, "the closing dialog");
    await page.keyboard.press("Escape");
    await expectAccessible(page, "the text table");

    await page.goto(`${server.url}/you`);
    await page.getByText("1 game").waitFor();
    await expectAccessible(page, "statistics");
    const buffer = Buffer.from(JSON.stringify(recordOf(id, 2, SHORT[id])));
    await page
      .locator("[type=file]")
      .last()
      .setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
    for (const name of ["All moves", "Review"]) await expectDialog(page, ann.button(name));
    await expectAccessible(page, "the replay");
  },
);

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

test.each(Object.keys(games))(
  "%s is finished with only the keyboard and accessible names",
  async (id) => {
    const { title } = games[id];
    const { page, errors } = await openPage(server.url, {
      device: { speed: "instant", botPace: "quick" },
    });
    const press = async (target) => {
      await target.focus({ timeout: 2000 });
      await page.keyboard.press("Enter");
    };
    const tile = page.getByRole("article", { name: title });
    await tile.waitFor();
    if (SHORT[id]) {
      await press(tile.getByRole("button", { name: "Set up on this device" }));
      await page
        .getByRole("radio", {
          name: { golf: "Quick", "oh-hell": /^Short/ }[id] ?? /^One (board|hand)/,
        })
        .press("Space");
      for (let seat = 1; seat < games[id].seating.min; seat++) {
        await press(page.getByRole("button", { name: /Add player/ }).first());
        await page.getByRole("button", { name: "Easy" }).first().press("Enter");
        await expect.poll(() => page.getByText("Easy bot").count()).toBe(seat);
      }
      await page.getByRole("button", { name: "Start" }).press("Enter");
    } else await press(tile.getByRole("button", { name: "Play now" }));
    await page.getByRole("button", { name: "Show the table as text" }).first().press("Enter");

    const text = page.getByRole("region", { name: "The table as text" });
    const dialog = page.getByRole("dialog");
    const random = seeded(1);
    let moves = 0;
    while (!(await page.getByRole("button", { name: "Rematch" }).isVisible())) {
      const asked = await dialog.isVisible();
      const choices = (asked ? dialog : text).getByRole("button", {
        name: /^(?!Close|Bid [3-7]|Rematch|See the|Copy)/,
        disabled: false,
      });
      const count = await choices.count();
      const cards = text.getByRole("checkbox", { checked: false });
      if (count === 0 && (await cards.count()) > 0) await cards.first().press("Space");
      if (
        count === 0 ||
        (asked && (await dialog.getByRole("button", { name: "Rematch" }).isVisible()))
      )
        await page.waitForTimeout(40);
      // A button that goes as it is reached has been overtaken by the table.
      else
        await press(choices.nth(random.below(count))).then(
          () => moves++,
          () => {},
        );
    }
    expect(moves).toBeGreaterThan(0);
    expect(await page.locator('[role="log"] p').count()).toBeGreaterThan(3);
    expect(errors).toEqual([]);
  },
);
