/** What stands round every game: notices, the move list, chat, and the way back to a table. */
import { beforeAll, expect, test } from "vitest";
import { openDevice } from "./devices.ts";
import { startServer } from "./harness.ts";

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});

const sized = (width, height) => ({ viewport: { width, height }, reducedMotion: "reduce" });
const due = (page) => page.locator('.table-status[data-due="true"]').waitFor({ timeout: 120_000 });
const playNow = (page) => page.getByRole("article", { name: "Golf" }).getByText("Play now").click();

const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

function watchDevice() {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    window.locks++;
    return { release: () => window.locks-- };
  };
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = () => window.sounds++;
}

test("a hint moves nothing and leaves the table in sight, and the move list comes back after a reload", async () => {
  const { page, button, menu, errors } = await openDevice(server.url, { screen: sized(375, 553) });
  await playNow(page);
  await due(page);
  const needed = ".table-stage, .table-bar, .table-status";
  for (const [width, height] of [
    [320, 256],
    [734, 343],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    await button("Hint").focus();
    const before = await boxes(page, needed);
    await page.keyboard.press("Enter");
    await page.locator(".banner").waitFor();
    const [banner] = await boxes(page, ".banner");
    expect(await boxes(page, needed)).toEqual(before);
    // A long hint may rise over the bar, until it is closed.
    const table = await boxes(page, ".table-stage, .table-status");
    expect(table.filter((box) => overlap(box, banner))).toEqual([]);
    await page.locator(".banner").getByRole("button", { name: "Close" }).click();
  }
  await button("Hint").click();
  await page.locator(".banner .button-primary").click();
  await menu("Moves");
  const lines = page.locator("dialog .table-moves li");
  await lines.first().waitFor();
  const seen = await lines.allTextContents();
  await page.reload();
  await menu("Moves");
  await expect.poll(async () => (await lines.allTextContents()).slice(-seen.length)).toEqual(seen);
  expect(errors).toEqual([]);
});

test("a half-typed line outlasts the start, and a hidden tab is called to its turn", async () => {
  const ann = await openDevice(server.url, {
    name: "Ann",
    screen: sized(390, 664),
    device: { sound: true },
  });
  const link = await ann.invite("Golf");
  const bob = await openDevice(link, { name: "Bob", screen: sized(320, 300) });
  await ann.page.evaluate(watchDevice);
  await bob.button("Chat").click();
  const field = bob.page.getByRole("dialog").getByRole("textbox");
  await field.fill("First line");
  await field.press("Enter");
  await bob.page.locator(".chat-lines", { hasText: "First line" }).waitFor();
  await field.fill("Half a li");
  const [line, input] = await boxes(bob.page, ".chat-lines li, .chat-form");
  expect([line.top > 0, line.bottom <= input.top, input.bottom <= 300]).toEqual([true, true, true]);

  const setHidden = (hidden) =>
    ann.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  await ann.button("Start").click();
  await bob.page.locator(".table .chat").waitFor();
  expect(await field.inputValue()).toBe("Half a li");
  await expect.poll(() => ann.page.evaluate("window.sounds")).toBe(1);
  expect(await ann.page.evaluate("window.locks")).toBe(0);
  await setHidden(false);
  await expect.poll(() => ann.page.evaluate("window.locks")).toBe(1);

  await bob.page.keyboard.press("Escape");
  await bob.menu("Concede");
  await bob.page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await ann.page.locator(".closing").waitFor();
  await expect.poll(() => ann.page.evaluate("window.locks")).toBe(0);
  await bob.page.locator(".closing").getByRole("button", { name: "Close" }).click();
  await bob.button("Chat").click();
  await bob.button("Applause").click();
  await ann.page.locator(".closing .banner", { hasText: "Applause" }).waitFor();
  const [dialog, banner] = await boxes(ann.page, ".closing, .closing .banner");
  expect(overlap(dialog, banner)).toBe(false);
});

test("newer tables never hide a game in play, and taking one off can be undone", async () => {
  const visit = (id, phase) => ({ id, local: true, game: "golf", seat: 0, phase, due: false });
  const newer = Array.from({ length: 45 }, (_, index) => visit(`new${index}`, "waiting"));
  const device = { visits: [...newer, visit("old", "playing")] };
  const { page, button } = await openDevice(server.url, { device });
  const old = page.locator('a[href="/local/old"]');
  await old.waitFor();
  await button("Take off this list").last().click();
  await old.waitFor({ state: "detached" });
  await button("Undo").click();
  await old.waitFor();
  await page.reload();
  await old.waitFor();
});
