import { beforeAll, expect, test } from "vitest";
import { games } from "../../shared/games/index.ts";
import { openDevice } from "./devices.ts";
import { PHONE, type Server, startServer } from "./harness.ts";
import { atRest } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const cached = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return stores.flat().map(({ url }) => new URL(url).pathname);
  });

async function visit(locale) {
  const device = await openDevice(server.url, {
    name: "Ann",
    screen: { ...PHONE, locale, serviceWorkers: "allow" },
  });
  await expect
    .poll(() => device.page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  return device;
}

test("the manifest's icons are real", async () => {
  const { icons, display } = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect([display, icons.map(({ sizes }) => sizes)]).toEqual([
    "standalone",
    ["192x192", "512x512", "512x512"],
  ]);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(server.url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("after one visit every game plays with no network, in either language, and no API answer is kept", async () => {
  const [ann, mei] = [await visit("en-GB"), await visit("zh-CN")];
  const { page } = ann;
  await ann.invite("Golf");
  expect((await cached(page)).filter((path) => /^\/(api|t)\/|language-/.test(path))).toEqual([]);
  await server.stop();
  for (const { context } of [ann, mei]) await context.setOffline(true);

  for (const { title } of Object.values(games)) {
    await page.goto(server.url);
    await page.getByRole("article", { name: title }).getByText("Play now").click();
    await ann.button("Hint").click({ timeout: 120_000 });
    await ann.button("Do it").click();
    await page.reload();
    await atRest(page);
    if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
    await ann.menu("How to play");
    await page.getByRole("dialog").getByRole("heading", { name: title, exact: true }).waitFor();
  }
  await page.goto(server.url);
  await page
    .getByRole("article", { name: "Poker Pool" })
    .getByText("Set up on this device")
    .click();
  await page.locator(".seat-free").click();
  await page.getByLabel("Someone who shares this device").fill("Bob");
  await page.keyboard.press("Enter");
  await ann.button("Start").click();
  await page.getByText("Your break").or(page.getByText("Drag back")).first().waitFor();
  await page.goto(server.url);
  await page.getByText("Invite friends").first().click();
  await page.getByText("That needs a connection").waitFor();
  expect((await cached(page)).some((path) => /zzfx/i.test(path))).toBe(true);
  expect(ann.errors.filter((error) => !/net::ERR_|WebSocket/.test(error))).toEqual([]);

  await mei.page.goto(`${server.url}/rules/last-light`);
  await mei.page.getByText("基本思路").waitFor();
});
