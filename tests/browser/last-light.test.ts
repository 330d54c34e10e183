import { beforeAll, expect, test } from "vitest";
import { RELIC_IDS } from "#shared/games/last-light/content/index.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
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

/** One page serves several positions, since opening it takes longer than the rest of a test. */
async function open(screen, layout) {
  const arrange = () => position(layout);
  const seats = arrange().players.length;
  const table = await openScripted(server, "last-light", { seats, screen, device, arrange });
  table.lay = (next) => {
    table.received.length = 0;
    table.state = position(next);
    table.sendState();
  };
  return table;
}

const swarm = { world: "mothMill", row: Array(23).fill("moth") };

test("rows of 23 and 8 page separately, by arrow, key, swipe and wheel, and only what is shown has objects", async () => {
  const { page, errors, received } = await open(DESKTOP, { ...swarm, hand: Array(8).fill("pry") });
  expect(await label(page, "world")).toBe("1-5 of 23");
  expect(await arrow(page, "Hazards: back").isDisabled()).toBe(true);
  await arrow(page, "Hazards: on").click();
  await expect.poll(() => label(page, "world")).toBe("6-10 of 23");
  expect(await label(page, "hand")).toBe("1-5 of 8");
  await page.keyboard.press(">");
  await expect.poll(() => label(page, "hand")).toBe("2-6 of 8");
  await atRest(page);
  expect(await namesSeen(page, /^card \d+$/)).toHaveLength(10);

  const [{ x, y, width }] = await seen(page, /^card 107$/);
  await page.mouse.move(x + width / 2, y + 50);
  await page.mouse.down();
  await page.mouse.move(x - width, y + 50, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => label(page, "world")).toBe("11-15 of 23");
  await page.mouse.wheel(0, -200);
  await expect.poll(() => label(page, "world")).toBe("10-14 of 23");
  expect([received, errors]).toEqual([[], []]);
});

test("a target off the window is reached while aiming, and the window clamps as the row shrinks", async () => {
  const row = swarm.row.slice(0, 8);
  const { page, received } = await open(PHONE, { ...swarm, row, hand: ["pry", "flourBlast"] });
  await tap(page, "card 200");
  await arrow(page, "Hazards: on, 3 targets").tap();
  await tap(page, "card 107");
  await expect
    .poll(() => received)
    .toEqual([{ type: "play", card: 200, option: 0, targets: [107] }]);
  await expect.poll(() => label(page, "world")).toBe("3-7 of 7");
  await tap(page, "card 201");
  await page.getByText("The way is clear.").waitFor();
  expect(await label(page, "world")).toBe("");
});

test("while a card is aimed, a partner's moves slide no other hazard under the finger", async () => {
  const row = ["yearling", "lostSatchel", ...Array(2).fill({ kind: "briar", faces: 1 })];
  const others = [{ hand: ["pressOn"] }];
  const { page, move, received, errors } = await open(PHONE, { row, hand: ["pry"], others });
  const hazards = async () => {
    await atRest(page);
    return (await seen(page, /^card 1\d{2,3}$/)).map(({ name, x, y }) => ({ name, x, y }));
  };
  await tap(page, "card 200");
  const before = await hazards();
  move(1, { type: "letGo", hazard: 102 });
  move(1, { type: "letGo", hazard: 103 });
  move(1, { type: "play", card: 300, option: 0, targets: [] });
  await page.getByRole("log").getByText("Fallen Pine appears").waitFor();
  expect(await hazards()).toEqual(before.slice(0, 2));
  await page.touchscreen.tap(before[1].x + 30, before[1].y + 60);
  await expect
    .poll(() => received)
    .toEqual([{ type: "play", card: 200, option: 0, targets: [101] }]);
  await expect.poll(() => namesSeen(page, /^card 1\d{3}$/)).not.toEqual([]);
  expect(errors).toEqual([]);
});

test("the row closes up when a partner clears the hazard that is picked", async () => {
  const others = [{ hand: ["pry"] }];
  const row = [{ kind: "yearling", progress: 1 }, "briar"];
  const { page, move } = await open(PHONE, { row, others });
  await tap(page, "card 100");
  move(1, { type: "play", card: 300, option: 0, targets: [100] });
  const middle = async () => (await seen(page, /^card 101$/)).map(({ x, width }) => x + width / 2);
  await expect.poll(middle).toEqual([expect.closeTo(PHONE.viewport.width / 2, 0)]);
});

test("a phone tells each price beforehand: of a turn, a blow, a frozen card and a ware", async () => {
  const row = ["leanWolf", { kind: "fallenPine", progress: 1 }];
  const hand = ["pry", { kind: "cudgel", frost: 2 }];
  const { page, errors, received, lay } = await open(PHONE, { row, hand, health: 5 });
  const price = page.getByRole("button", { name: "End turn", exact: true }).locator("small");
  expect(await price.innerText()).toBe("−1 health, −1 light");
  expect(await page.getByRole("button", { name: /Freezes|Steals|Guards|Heat/ }).count()).toBe(0);
  await page.getByRole("button", { name: /^Light/ }).tap();
  await page.getByText("Light: each turn burns 1").waitFor();

  await tap(page, "card 201");
  await page.getByRole("alert").getByText("That card is frozen").waitFor();
  await tap(page, "card 200");
  const fates = async () =>
    (await seen(page, /^outcome$/)).sort((a, b) => a.x - b.x).map(({ shows }) => shows);
  await expect
    .poll(fates)
    .toEqual([expect.stringContaining("2 left"), expect.stringContaining("Clears")]);
  await page.getByRole("button", { name: "Cancel" }).tap();
  expect(received).toEqual([]);
  lay({ row, hand, light: 1 });
  await expect.poll(() => price.innerText()).toBe("Loses the run!");

  const stops = [{ at: "camp" }, { at: "trader", wares: ["sledge"] }];
  lay({ hand: ["cudgel"], player: { stops, coins: 0 } });
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: /^Upgrade a card/ }).tap();
  await dialog.getByRole("button", { name: /^Cudgel/ }).tap();
  const sledge = dialog.getByRole("button", { name: /^Sledge/ });
  // A forced tap does not wait for the card to be dealt to its place.
  await sledge.hover();
  await sledge.tap({ force: true });
  await dialog.getByRole("status").getByText(/coins/).waitFor();
  expect([received, errors]).toEqual([[{ type: "choose", choice: "upgrade:cudgel" }], []]);
});

test("every counter and every button of the rail is in sight on a phone on its side", async () => {
  const { page } = await open(
    { ...LANDSCAPE, viewport: { width: 734, height: 343 } },
    { others: [{}, {}, {}], player: { coins: 12, ward: 2, relics: RELIC_IDS.slice(0, 6) } },
  );
  const hidden = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
    scrollWidth - clientWidth + scrollHeight - clientHeight;
  for (const strip of [".light-counters", ".table-bar"])
    expect(await page.locator(strip).evaluate(hidden)).toBe(0);
  await page.getByRole("button", { name: "Traveller and relics" }).tap();
  await page.getByRole("dialog").getByText(terms.name(RELIC_IDS[5])).waitFor();
});

test("a partner's hand is in sight once, on a phone either way up and on a desktop", async () => {
  const { page } = await open(PHONE, { others: [{ hand: ["cudgel"] }] });
  for (const { viewport } of [PHONE, LANDSCAPE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await atRest(page);
    await expect.poll(() => page.getByRole("button", { name: /^Bruno.*Cudgel/ }).count()).toBe(1);
  }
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
  await page.getByText("Act 1 · Fog Fen").waitFor();
  expect(fetched.filter((set) => set !== "common").sort()).toEqual(["fogFen", "opening"]);
  expect(errors).toEqual([]);
});

test("a short run is played to its summary, earns its sparks once, and offers the next", async () => {
  const ann = await openDevice(server.url, { name: "Ann", device, screen: PHONE });
  await ann.invite("Last Light");
  await ann.page.getByRole("switch", { name: "Short run" }).click();
  await expect.poll(() => ann.table.options.short).toBe(true);
  await ann.button("Start").click();
  await playWithScene(ann);
  const summary = ann.page.getByText(/^\+[1-9]\d* sparks?\. You have \d+ to spend/);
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

test("the daily run is one deal and cannot be rehearsed, only its scored try is dated, and midnight brings the next", async () => {
  const ann = await openDevice(server.url, { name: "Ann", device });
  const { page } = ann;
  await page.clock.setFixedTime("2030-03-04T23:59:00Z");
  const openDaily = () => page.goto(`${server.url}/games/last-light/daily`);
  const again = ann.button("Play again, unscored");
  const deals = [];
  async function loseAndCopy() {
    const end = page.getByRole("button", { name: "End turn" });
    const copy = page.getByRole("button", { name: /^Copy/ });
    await end.waitFor();
    await atRest(page);
    deals.push((await seen(page, /^card \d+$/)).map(({ shows }) => shows));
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
  expect(await loseAndCopy()).toContain("Mar 4, 2030");
  await openDaily();
  await again.click();
  expect(await loseAndCopy()).toMatch(/^Last Light, /);
  expect(deals[0].length).toBeGreaterThan(4);
  expect(deals[1]).toEqual(deals[0]);
  await openDaily();
  await again.waitFor();
  await page.clock.setFixedTime("2030-03-05T00:00:01Z");
  await page.getByText("Mar 5, 2030").waitFor();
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
