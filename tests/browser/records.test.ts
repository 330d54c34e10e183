import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { openingPosition } from "#shared/table/record.ts";
import { storedDevices } from "#tests/fixtures/devices.ts";
import { shortOptions } from "#tests/games/kits.ts";
import { recordOf } from "#tests/records/games.ts";
import { choose, openDevice, playWithScene } from "./devices.ts";
import { PHONE, type Server, startServer } from "./harness.ts";
import { atRest, namesSeen, seen } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

async function download({ page, button }, name) {
  const saved = page.waitForEvent("download");
  await button(name).click();
  return readFileSync(await (await saved).path(), "utf8");
}

async function duel(game) {
  const ann = await openDevice(server.url, { name: "Ann" });
  const link = await ann.invite(game);
  const bob = await openDevice(link, { name: "Bob", screen: PHONE });
  await expect.poll(() => [ann, bob].every(({ table }) => table?.you.contributed)).toBe(true);
  return { ann, bob, link };
}

async function concede(device) {
  await device.menu("Concede");
  await device.page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
}

test("a game is proved fair, and its standings and replay outlive a rematch", async () => {
  const { ann, bob, link } = await duel("Golf");
  await ann.button("Start").click();
  await concede(bob);
  await ann.page.getByText("Fair deal").click();
  await ann.page.getByText("this device’s own random bytes").waitFor();
  for (const player of [ann, bob]) await player.button("Rematch").click();
  await expect.poll(() => bob.table.gameNumber).toBe(2);
  await concede(bob);
  const cells = (name) =>
    ann.page
      .getByRole("table", { name: "Standings" })
      .getByRole("row", { name })
      .getByRole("cell")
      .allInnerTexts();
  await expect.poll(() => cells("Ann")).toEqual(["Ann", "2", "2", "–", "1531"]);
  expect(await cells("Bob")).toEqual(["Bob", "2", "0", "–", "1469"]);

  await ann.button("See the table").click();
  await ann.menu("Standings");
  await ann.page.getByRole("link", { name: /^1\. Golf.*Won by Ann$/ }).click();
  await ann.page.getByRole("slider", { name: "Move" }).waitFor();
  expect(ann.page.url()).toBe(`${link}/replay/1`);
  expect([...ann.errors, ...bob.errors]).toEqual([]);
});

test("a record whose secret has been changed is called out", async () => {
  const { ann, bob } = await duel("Poker Pool");
  await ann.context.route("**/record?*", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), secret: "0".repeat(64) } }),
  );
  await ann.button("Start").click();
  await concede(bob);
  await ann.page.getByText("The secret does not match the hash").waitFor();
  await bob.page.getByText("Fair deal").waitFor();
});

test("a replay steps, plays, changes seat, is reviewed, and is linked to and saved", async () => {
  const ann = await openDevice(server.url, { name: "Ann" });
  await ann.invite("Broken Ark");
  await ann.page.getByText("One board", { exact: true }).click();
  for (const seat of [1, 2, 3]) {
    await ann.page.locator(".seat-free").first().click();
    await ann.page.getByRole("button", { name: "Easy" }).click();
    await expect.poll(() => ann.table.seats[seat]).not.toBeNull();
  }
  await ann.button("Start").click();
  await playWithScene(ann);
  const { page } = ann;
  await page.getByRole("link", { name: "Replay and review" }).click();
  const position = () => page.locator(".transport output").innerText().then(Number.parseInt);
  await page.getByRole("slider", { name: "Move" }).waitFor();
  await atRest(page);
  expect(await namesSeen(page, /^card ..$/)).toHaveLength(13);
  await page.getByLabel("Whose view").selectOption("All cards");
  await expect.poll(() => namesSeen(page, /^card ..$/)).toHaveLength(52);
  await ann.button("On a move").click();
  await expect.poll(position).toBe(1);
  await ann.button("Play").click();
  await expect.poll(position).toBeGreaterThan(3);
  await ann.button("Pause").click();

  await ann.button("Review").click();
  const mistake = page.getByRole("button", { name: /^Move \d+:/ }).first();
  const number = Number(/\d+/.exec(await mistake.textContent())[0]);
  await mistake.click();
  await page.locator(".table-line", { hasText: "Better:" }).waitFor();
  expect(await position()).toBe(number - 1);

  await ann.button("All moves").click();
  const saved = await download(ann, "Save as a file");
  const cy = await openDevice(`${page.url().split("?")[0]}?move=20&seat=west`, { screen: PHONE });
  await cy.page.locator(".transport output", { hasText: /^20\// }).waitFor();
  await cy.page.goto(`${server.url}/you`);
  await choose(cy, "Open a saved game", saved.slice(0, 500));
  await cy.page.getByText("The file is cut short").waitFor();
  await choose(
    cy,
    "Open a saved game",
    `\ufeff${JSON.stringify(JSON.parse(saved), null, 2).replaceAll("\n", "\r\n")}`,
  );
  await cy.button("All moves").click();
  await cy.page.getByText("Fair deal").waitFor();
  expect([...ann.errors, ...cy.errors]).toEqual([]);
});

test.each(Object.keys(games))(
  "a record of %s is shown from end to end, and reviewed",
  async (game) => {
    const ann = await openDevice(`${server.url}/you`, { screen: PHONE });
    const record = recordOf(game, 5, await shortOptions(game));
    await choose(ann, "Open a saved game", JSON.stringify(record));
    for (const move of [record.moves.length - 3, 2, record.moves.length >> 1]) {
      await ann.page.getByRole("slider", { name: "Move" }).fill(String(move));
      await ann.button("On a move").click();
      await ann.page.locator(".transport output", { hasText: `${move + 1}/` }).waitFor();
      await atRest(ann.page);
    }
    await ann.button("Review").click();
    await ann.page
      .getByText(/Better:|finds nothing/)
      .first()
      .waitFor();
    // A game of one round has no chart, and Golf's has several here.
    if (game === "golf")
      await ann.page.getByRole("img", { name: "Scores through the game" }).waitFor();
    for (const item of await ann.page.locator(".record-list li").allInnerTexts()) {
      const [, made, better] = /^Move \d+: (.*)\s+Better: (.+?)\. .* cost/.exec(item);
      expect(better).not.toBe(made);
    }
    expect(ann.errors).toEqual([]);
  },
);

test("a Golf replay shows the cards that lie face down, but not from a seat's view", async () => {
  const ann = await openDevice(`${server.url}/you`);
  const record = recordOf("golf", 5, { holes: 1 });
  await choose(ann, "Open a saved game", JSON.stringify(record));
  await atRest(ann.page);
  const sides = async () =>
    (await seen(ann.page, /^card \d \d$/)).map(({ shows }) => shows.split(" "));
  const { dealt } = openingPosition(games.golf, record).state;
  expect((await sides()).map(([, card]) => card)).toEqual(dealt.flat());
  await ann.page.getByLabel("Whose view").selectOption({ index: 1 });
  await expect.poll(async () => (await sides()).every(([side]) => side === "back")).toBe(true);
});

test("a replay's move list holds the moves up to the one that is showing", async () => {
  const { page, button } = await openDevice(`${server.url}/you`);
  const record = recordOf("broken-ark", 5, { boards: 1 });
  await choose({ page, button }, "Open a saved game", JSON.stringify(record));
  const listed = () => page.locator(".table-side .table-moves li").count();
  const slider = page.getByRole("slider", { name: "Move" });
  await slider.fill(String(record.moves.length));
  await expect.poll(listed).toBeGreaterThanOrEqual(record.moves.length);
  await slider.fill("2");
  await expect.poll(listed).toBe(2);
});

test("a record from a newer release says so", async () => {
  const ann = await openDevice(`${server.url}/you`);
  const record = { ...recordOf("poker-pool", 1), rulesVersion: 999 };
  await choose(ann, "Open a saved game", JSON.stringify(record));
  await ann.page.getByText("played on a newer Tableside").waitFor();
  expect(await ann.page.locator("canvas").count()).toBe(0);
});

test("a take-back needs the other person, and hints need the host", async () => {
  const { ann, bob } = await duel("Broken Ark");
  for (const seat of [2, 3]) {
    await ann.page.locator(".seat-free").first().click();
    await ann.page.getByRole("button", { name: "Easy" }).click();
    await expect.poll(() => ann.table.seats[seat]).not.toBeNull();
  }
  await ann.button("Start").click();
  await ann.button("Level 7").click();
  await ann.page.getByTitle("7 no trumps").click();
  await ann.page.locator(".ark-confirm .button-primary").click();
  await ann.button("Take back").click();
  await bob.page.getByText("Ann asks to take back a move.").waitFor();
  await bob.button("Allow").click();
  await expect.poll(() => bob.state.view.calls).toEqual([]);

  expect(await ann.button("Hint").count()).toBe(0);
  await ann.menu("People and table");
  await ann.page.getByRole("switch", { name: "Allow hints" }).click();
  await ann.page.keyboard.press("Escape");
  await ann.button("Hint").click();
  await ann.page.getByText(/^Hint: .+\. .+\.$/).waitFor();
  await ann.button("Do it").click();
  await expect.poll(() => bob.state.view.calls).toHaveLength(1);
});

test("statistics give Golf's scores, and not the rank by which a Poker Pool hand is stored", async () => {
  const results = ["golf", "golf", "poker-pool", "poker-pool"].map((game, at) => ({
    path: `/local/a/replay/${at + 1}`,
    game,
    at,
    won: true,
    score: 3,
  }));
  const { page } = await openDevice(`${server.url}/you`, { device: { results } });
  const [golf, pool] = ["Golf", "Poker Pool"].map((name) => page.getByRole("region", { name }));
  await pool.getByText("2 games, 2 won").waitFor();
  const shown = (game) =>
    Promise.all([
      game.getByRole("link", { name: "Score 3" }).count(),
      game.locator(".chart").count(),
    ]);
  expect([await shown(golf), await shown(pool)]).toEqual([
    [2, 1],
    [0, 0],
  ]);
});

test("statistics, settings and unlocks move to another device, and a bad file changes nothing", async () => {
  const progress = {
    carried: { sparks: 15, worlds: {} },
    runs: [],
    bests: {},
    bought: ["hunter"],
    given: [],
  };
  const ann = await openDevice(server.url, {
    name: "Ann",
    device: { fourColour: true, "last-light.progress": progress },
  });
  await ann.page.getByRole("article", { name: "Golf" }).getByText("Play now").click();
  await concede(ann);
  await ann.page.getByText("Fair deal").waitFor();
  await ann.page.goto(`${server.url}/you`);
  await ann.page.getByText("1 game, 0 won").waitFor();
  const saved = await download(ann, "Export");
  expect(saved).not.toContain(
    await ann.page.evaluate(() => JSON.parse(localStorage["tableside.key"]).value),
  );

  const other = await openDevice(`${server.url}/you`, { name: "New" });
  const storage = () => other.page.evaluate(() => ({ ...localStorage }));
  await other.button("Import").waitFor();
  const before = await storage();
  await choose(other, "Import", saved.replace('"sparks":15', '"sparks":"many"'));
  await other.page.getByText("is damaged. Nothing changed.").waitFor();
  expect(await storage()).toEqual(before);
  await choose(other, "Import", saved);
  await other.page.getByText("1 game, 0 won").waitFor();
  const values = Object.fromEntries(
    Object.entries(await storage()).map(([name, text]) => [name, JSON.parse(text).value]),
  );
  expect(values).toMatchObject({
    "tableside.fourColour": true,
    "tableside.name": "Ann",
    "tableside.last-light.progress": progress,
  });
});

test.each(storedDevices())("the export $file still opens whole", async ({ text, opened }) => {
  const ann = await openDevice(`${server.url}/you`);
  await choose(ann, "Import", text);
  await ann.page.getByText("Imported.").waitFor();
  expect(JSON.parse(await download(ann, "Export")).values).toMatchObject(opened);
});
