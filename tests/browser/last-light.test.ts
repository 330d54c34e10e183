import { beforeAll, describe, expect, test } from "vitest";
import { hazardKind } from "#shared/games/last-light/content/index.ts";
import { position } from "#tests/games/last-light/positions.ts";
import { openDevice, playWithScene, startPassAndPlay } from "./devices.ts";
import { DESKTOP, LANDSCAPE, openPage, PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, namesSeen, seen, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const device = { speed: "instant", "last-light.confirmation": "never" };
const label = (page, row) => page.locator(`[data-row="${row}"] output`).textContent();
const arrow = (page, name) => page.getByRole("button", { name });

describe.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
])("on %s", (_, screen) => {
  const limit = 5;
  const open = (layout) =>
    openScripted(server, "last-light", {
      seats: 1,
      screen,
      device,
      arrange: () => position({ world: "mothMill", ...layout }),
    });
  const swarm = (count) => Array(count).fill("moth");

  test("rows of 23 and 8 page separately, and only what is shown has objects", async () => {
    const { page, errors } = await open({ row: swarm(23), hand: Array(8).fill("pry") });
    expect(await label(page, "world")).toBe(`1-${limit} of 23`);
    expect(await arrow(page, "Hazards: back").isDisabled()).toBe(true);
    await arrow(page, "Hazards: on").click();
    await expect.poll(() => label(page, "world")).toBe("6-10 of 23");
    expect(await label(page, "hand")).toBe(`1-${limit} of 8`);
    await page.keyboard.press(">");
    await expect.poll(() => label(page, "hand")).toBe(`2-${limit + 1} of 8`);
    await atRest(page);
    expect(await namesSeen(page, /^card \d+$/)).toHaveLength(2 * limit);
    expect(errors).toEqual([]);
  });

  test("a swipe and the wheel move the row under them", async () => {
    const { page, received } = await open({ row: swarm(23), hand: ["takeStock"] });
    const [{ x, y, width }] = await seen(page, /^card 102$/);
    await page.mouse.move(x + width / 2, y + 50);
    await page.mouse.down();
    await page.mouse.move(x - width, y + 50, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => label(page, "world")).toBe(`${limit + 1}-${2 * limit} of 23`);
    await page.mouse.wheel(0, -100);
    await expect.poll(() => label(page, "world")).toBe(`${limit}-${2 * limit - 1} of 23`);
    expect(received).toEqual([]);
  });

  test("a target off the window is reached while aiming, and the window clamps as the row shrinks", async () => {
    const { page, received } = await open({ row: swarm(23), hand: ["pry", "flourBlast"] });
    await tap(page, "card 200");
    await arrow(page, `Hazards: on, ${23 - limit} targets`).waitFor();
    while (await arrow(page, "Hazards: on").isEnabled()) await arrow(page, "Hazards: on").click();
    await tap(page, "card 122");
    await expect
      .poll(() => received)
      .toEqual([{ type: "play", card: 200, option: 0, targets: [122] }]);
    await expect.poll(() => label(page, "world")).toBe(`${23 - limit}-22 of 22`);
    await tap(page, "card 201");
    await page.getByText("The way is clear.").waitFor();
    expect(await label(page, "world")).toBe("");
  });

  test("a frozen card says why it cannot be played, and keeps its place", async () => {
    const { page, received } = await open({
      row: ["cocoons"],
      hand: [{ kind: "cudgel", frost: 2 }, "pry"],
    });
    await tap(page, "card 200");
    await page.getByRole("alert").getByText("That card is frozen").waitFor();
    expect(received).toEqual([]);
    await page.getByRole("button", { name: "End turn" }).click();
    await expect.poll(async () => (await seen(page, /^card 200$/))[0]?.shows).toContain("cudgel 1");
    const hand = (await seen(page, /^card \d+$/)).filter(({ shows }) => shows.startsWith("tool"));
    expect(hand.sort((a, b) => a.x - b.x)[0].name).toBe("card 200");
  });
});

const openSolo = (layout, more = {}) =>
  openScripted(server, "last-light", {
    seats: 1,
    screen: PHONE,
    device,
    arrange: () => position(layout),
    ...more,
  });

test("End turn wears its price, targets show their fate, and counters say what they are", async () => {
  const row = ["leanWolf", { kind: "fallenPine", progress: hazardKind("fallenPine").need - 1 }];
  const { page, errors, ...table } = await openSolo({ row, hand: ["pry"], health: 5 });
  const price = page.getByRole("button", { name: "End turn", exact: true }).locator("small");
  const [{ amount }] = hazardKind("leanWolf").stays;
  expect(await price.innerText()).toBe(`−${amount.base} health, −1 light`);
  expect(await page.getByRole("button", { name: /Freezes|Steals|Guards|Heat/ }).count()).toBe(0);
  await page.getByRole("button", { name: /^Light/ }).tap();
  await page.getByText("Light: each turn burns 1").waitFor();

  await tap(page, "card 200");
  const fates = async () =>
    (await seen(page, /^outcome$/)).sort((a, b) => a.x - b.x).map(({ shows }) => shows);
  await expect
    .poll(fates)
    .toEqual([expect.stringMatching(/\d left/), expect.stringContaining("Clears")]);
  await page.getByRole("button", { name: "Cancel" }).tap();
  table.state.light = 1;
  table.sendState();
  await expect.poll(() => price.innerText()).toBe("Loses the run!");
  expect(errors).toEqual([]);
});

test("a camp upgrades a card in two taps, and a trader says why something cannot be had", async () => {
  const stops = [{ at: "camp" }, { at: "trader", wares: ["sledge"] }];
  const { page, received } = await openSolo({ hand: ["cudgel"], player: { stops, coins: 0 } });
  await page.getByRole("button", { name: /^Upgrade a card/ }).tap();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Cudgel/ })
    .tap();
  const sledge = page.getByRole("dialog").getByRole("button", { name: /^Sledge/ });
  // A forced tap does not wait for the card to be dealt to its place.
  await sledge.hover();
  await sledge.tap({ force: true });
  await page.getByRole("dialog").getByRole("status").getByText(/coins/).waitFor();
  expect(received).toEqual([{ type: "choose", choice: "upgrade:cudgel" }]);
});

test("sparks buy a world, which the next run crosses with only its own pictures", async () => {
  const { page, errors } = await openPage(`${server.url}/games/last-light/journey`, {
    device: { ...device, "last-light.progress": { sparks: 99, worlds: {}, runs: [] } },
  });
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(/(\w+)\.icons/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.getByRole("button", { name: /^Fog Fen/ }).click();
  await page.getByRole("button", { name: /^Spend/ }).click();
  await page.getByRole("button", { name: "Next run: Fog Fen" }).click();
  await page.getByRole("button", { name: "Set out", exact: true }).click();
  await page.getByText("Fog Fen · Act 1").waitFor();
  expect(fetched.filter((set) => set !== "common")).toEqual(["fogFen"]);
  expect(errors).toEqual([]);
});

test("a solo run is played to its summary, earns its sparks once, and offers the next", async () => {
  const ann = await openDevice(server.url, { name: "Ann", device });
  await ann.invite("Last Light");
  await ann.button("Start").click();
  await playWithScene(ann);
  const summary = ann.page.getByText(/^\+[1-9]\d* sparks?, for \d+ to spend/);
  const earned = await summary.innerText();
  await ann.page.reload();
  expect(await summary.innerText()).toBe(earned);
  await ann.page.getByRole("button", { name: /^Next run/ }).click();
  await ann.button("Start").waitFor();
  expect(ann.errors).toEqual([]);
});

test("two players act at once, and neither is sent the order of a pile", async () => {
  const ann = await openDevice(server.url, { name: "Ann", device });
  const bob = await openDevice(await ann.invite("Last Light"), {
    name: "Bob",
    device,
    screen: PHONE,
  });
  await ann.page.locator(".seat-taken", { hasText: "Bob" }).waitFor();
  await ann.button("Start").click();
  await Promise.all([ann, bob].map((player) => playWithScene(player, ({ view }) => view.turn > 1)));
  await expect.poll(() => ann.state.view.row).toEqual(bob.state.view.row);
  for (const { state, errors } of [ann, bob]) {
    for (const pile of [state.view.deck, ...state.view.players.map(({ drawPile }) => drawPile)])
      expect(Object.keys(pile)).toEqual(Object.keys(pile).sort());
    expect(state.view).not.toHaveProperty("acts");
    expect(errors).toEqual([]);
  }
});

test("the daily run deals two devices the same cards", async () => {
  const deals = [];
  for (const _ of [1, 2]) {
    const { page } = await openPage(`${server.url}/games/last-light/daily`, { device });
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByRole("button", { name: "End turn" }).waitFor();
    await expect.poll(() => page.locator("[data-spot]").count()).toBeGreaterThan(4);
    deals.push(
      await page.locator("[data-spot]").evaluateAll((spots) => spots.map((spot) => spot.ariaLabel)),
    );
  }
  expect(deals[0]).toEqual(deals[1]);
});

test.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
  ["a phone on its side", LANDSCAPE],
])("a partner's hand is in sight on %s", async (_, screen) => {
  const { page } = await openScripted(server, "last-light", {
    screen,
    arrange: () => position({ others: [{ hand: ["cudgel"] }] }),
  });
  const mate = page.getByRole("button", { name: /^Bruno.*Cudgel/ });
  await mate.waitFor();
  expect(await mate.count()).toBe(1);
});

test("the daily run cannot be rehearsed, only its scored try is dated, and midnight brings the next", async () => {
  const ann = await openDevice(server.url, { name: "Ann", device });
  const { page } = ann;
  await page.clock.setFixedTime("2030-03-04T23:59:00Z");
  const openDaily = () => page.goto(`${server.url}/games/last-light/daily`);
  const again = ann.button("Play again, unscored");
  async function loseAndCopy() {
    const end = page.getByRole("button", { name: "End turn" });
    const copy = page.getByRole("button", { name: /^Copy/ });
    await end.waitFor();
    while (!(await copy.isVisible())) await page.keyboard.press("e", { delay: 120 });
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await copy.click();
    return page.evaluate("copied");
  }
  await openDaily();
  await ann.button("Start").click();
  await ann.button("End turn").waitFor();
  await openDaily();
  await page.getByRole("link", { name: "Go on" }).waitFor();
  expect(await again.count()).toBe(0);
  await page.getByRole("link", { name: "Go on" }).click();
  expect(await loseAndCopy()).toContain("2030-03-04");
  await openDaily();
  await again.click();
  expect(await loseAndCopy()).toMatch(/^Last Light, /);
  await openDaily();
  await again.waitFor();
  await page.clock.setFixedTime("2030-03-05T00:00:01Z");
  await page.getByText("2030-03-05").waitFor();
  await ann.button("Start").waitFor();
});

test("one device says whose perk and whose hand it is", async () => {
  const progress = { sparks: 8, worlds: {}, runs: [] };
  const ann = await openDevice(server.url, {
    name: "Ann",
    device: { ...device, "last-light.progress": progress },
  });
  await startPassAndPlay(ann.page, "Last Light", ["Bob"]);
  for (const name of ["Ann", "Bob"]) {
    const question = ann.page.getByRole("dialog", { name: `${name}: Wolf Road` });
    if (name === "Ann") await question.getByRole("button", { name: "Early Start" }).click();
    await question.getByRole("button", { name: "Set out", exact: true }).click();
  }
  await ann.page.getByText(/^(Ann|Bob)’s hand$/).waitFor();
});
