import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { openDevice, startPassAndPlay } from "./devices.ts";
import { openFront } from "./front.ts";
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

async function visit(locale, origin = server.url) {
  const device = await openDevice(origin, {
    name: "Ann",
    screen: { ...PHONE, locale, serviceWorkers: "allow" },
  });
  await expect
    .poll(() => device.page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  return device;
}

test("an update waits behind an open page, which still finds the files of its own release", async () => {
  const front = await openFront(server.url);
  const { page, errors } = await visit("en-GB", front.url);
  front.release();
  await page.evaluate(async () => {
    globalThis.neverReloaded = true;
    await (await navigator.serviceWorker.ready).update();
  });
  const waiting = () => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await expect.poll(waiting).toBe(true);
  await page.getByRole("article", { name: "Poker Pool" }).getByText("Play now").click();
  await page.locator('.table-status[data-due="true"]').waitFor({ timeout: 120_000 });
  expect([await page.evaluate(() => globalThis.neverReloaded), await waiting()]).toEqual([
    true,
    true,
  ]);
  expect(errors.filter((error) => !/WebSocket/.test(error))).toEqual([]);
});

test("the worker keeps no bad answer, stands in for a failing server, and follows a deploy", async () => {
  const front = await openFront(server.url);
  let spoiled = false;
  front.interfere = (path) => {
    if (!/TvPage/.test(path)) return;
    spoiled = true;
    return [200, "<h1>Sign in to the Wi-Fi</h1>"];
  };
  const ann = await openDevice(`${front.url}/you`, {
    name: "Ann",
    screen: { ...PHONE, serviceWorkers: "allow" },
  });
  const { page } = ann;
  const worker = (state) =>
    page.evaluate(async (key) => !!(await navigator.serviceWorker.getRegistration())?.[key], state);
  await expect.poll(async () => spoiled && !(await worker("installing"))).toBe(true);
  expect([await worker("active"), (await cached(page)).join()]).toEqual([
    false,
    expect.not.stringMatching(/TvPage/),
  ]);

  front.interfere = () => {};
  await page.goto(front.url);
  await ann.invite("Golf");
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  const seated = () => page.locator(".seat-taken", { hasText: "Ann" }).waitFor();
  for (const status of [429, 503]) {
    front.interfere = (path) => (path.startsWith("/t/") ? [status, "No"] : undefined);
    await page.reload();
    await seated();
  }

  // Home opens from what is kept, and only a reload asks the server.
  const table = page.url();
  front.interfere = (path) => (path === "/" ? [200, "From the server"] : undefined);
  await page.goto(front.url);
  await page.getByText("Pull up a chair.").waitFor();
  await page.reload();
  await page.getByText("From the server").waitFor();

  front.interfere = () => {};
  await page.goto(table);
  await seated();
  front.release();
  front.hangUp();
  await page.locator('script[type=module][src$=".2.js"]').waitFor({ state: "attached" });
  await seated();
  const oldFiles = async () => (await cached(page)).filter((path) => /(?<!\.2)\.js$/.test(path));
  await expect.poll(oldFiles).toEqual([]);
});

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
    await page.getByRole("dialog").getByRole("tabpanel").getByRole("article").waitFor();
  }
  await page.goto(server.url);
  await startPassAndPlay(page, "Poker Pool", ["Bob"]);
  await page.getByText("Your break").or(page.getByText("Drag back")).first().waitFor();
  await page.goto(server.url);
  await page.getByText("Invite friends").first().click();
  await page.getByText("That needs a connection").waitFor();
  expect((await cached(page)).some((path) => /TvPage/.test(path))).toBe(true);
  expect(ann.errors.filter((error) => !/net::ERR_|WebSocket/.test(error))).toEqual([]);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByText("简体中文").click();
  await page.getByText("简体中文 needs a connection").waitFor();

  await mei.page.goto(`${server.url}/rules/last-light`);
  await mei.page.getByText("基本思路").waitFor();
});
