/** The page across a deploy, a bad network, bad storage and its own faults. */
import { beforeAll, expect, test } from "vitest";
import { openDevice } from "./devices.ts";
import { openFront } from "./front.ts";
import { openPage, PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const onLaterBuild = (page) =>
  page.locator('script[type=module][src$=".2.js"]').waitFor({ state: "attached" });
const playGolf = (page) =>
  page.getByRole("article", { name: "Golf" }).getByText("Play now").click();
const moves = (page) => page.locator(".text-table button", { hasText: /^Turn/ });

test("after a deploy, a seated page reloads into its seat, and so does one that misses a file", async () => {
  const front = await openFront(server.url);
  const ann = await openDevice(front.url, { name: "Ann" });
  const link = await ann.invite("Golf");
  const reader = await openDevice(`${front.url}/rules/golf`);
  await reader.page.locator(".rules-text h1").waitFor();
  front.release();
  front.hangUp();

  await reader.page.getByRole("button", { name: "Settings" }).click();
  await Promise.all([onLaterBuild(reader.page), onLaterBuild(ann.page)]);
  await ann.page.locator(".seat-taken", { hasText: "Ann" }).waitFor();
  expect([ann.page.url(), ann.state.seat, ann.table.you.host]).toEqual([link, 0, true]);
});

test("a local game outlasts a failure of its script, and two tabs play it together", async () => {
  const front = await openFront(server.url);
  let failures = 0;
  // Once as the page fetches it ahead, and once as the worker starts.
  front.interfere = (path) => (/worker\.start/.test(path) && failures++ < 2 ? [503] : undefined);
  const { page, context } = await openDevice(front.url, { device: { textTable: true } });
  await playGolf(page);
  await expect.poll(() => moves(page).count()).toBe(6);
  const second = await context.newPage();
  await second.goto(page.url());
  await moves(second).first().click();
  await expect.poll(() => moves(page).count()).toBe(5);
  expect(failures).toBeGreaterThan(2);

  await page.bringToFront();
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await moves(page).first().click();
  await page.getByText("This device could not save that").first().waitFor();
  expect(await moves(page).count()).toBe(5);
});

test("a language that will not load gives English and the reason", async () => {
  const front = await openFront(server.url);
  front.interfere = (path) => (/language-zh/.test(path) ? [503] : undefined);
  const { page } = await openDevice(front.url, { device: { language: "zh" } });
  await page.getByText("简体中文 needs a connection").waitFor();
  await page.getByText("Pull up a chair.").waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});

test("a fault in drawing shows the crash screen, which does not blame the network", async () => {
  const { page, errors } = await openDevice(server.url);
  await page.getByText("Pull up a chair.").waitFor();
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error("Broken on purpose");
    };
  });
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("heading", { name: "Something broke" }).waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/connection/);
  expect(errors.join()).toContain("Broken on purpose");
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText("Pull up a chair.").waitFor();
});

test("a browser without Popover is told which ones work", async () => {
  const { page } = await openPage(null, { screen: PHONE });
  await page.addInitScript(() => delete HTMLElement.prototype.togglePopover);
  await page.goto(server.url);
  await expect.poll(() => page.locator("body").innerText()).toMatch(/too old.*Safari 17/);
  expect(await page.locator("body").innerText()).not.toMatch(/did not load|Play now/);
});
