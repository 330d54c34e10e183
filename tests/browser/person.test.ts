import { beforeAll, expect, test } from "vitest";
import { openPage, PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };
const result = (game, at) => ({ path: `/local/x${at}/replay/1`, game, at, won: true, score: 7 });
const saved = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage[`tableside.${name}`] ?? "{}").value, name);
const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();
const shot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

/** A device with a past of its own, which unlike `device` stays gone once storage is emptied. */
async function deviceWith(values) {
  const visitor = await openPage(null, { screen: SMALL });
  const { page } = visitor;
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${server.url}/blank`);
  const seen = [];
  page.on("request", (request) => seen.push(request.url().split("#")[0]));
  page.on("websocket", (socket) => {
    seen.push(socket.url());
    socket.on("framereceived", ({ payload }) => seen.push(payload));
  });
  await page.evaluate((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage[`tableside.${name}`] = JSON.stringify({ format: 1, value });
  }, values);
  return { ...visitor, seen };
}

/** Hosts a table, and waits until the Player knows of it. */
async function host({ page }, key) {
  const made = await fetch(`${server.url}/api/tables`, {
    method: "POST",
    body: JSON.stringify({ game: "golf", key }),
  });
  const { id, url } = await made.json();
  const kept = page.waitForResponse((answer) => answer.request().postData()?.includes(id));
  await page.goto(url);
  await kept;
  return { id, url };
}

const isHostAt = async (page, url) => {
  await page.goto(url);
  await page.getByRole("button", { name: "Name this table" }).waitFor();
  const { seats } = await (await fetch(url.replace("/t/", "/api/tables/"))).json();
  return seats.filter(Boolean).length === 1;
};

test("a browser that has kept only its cookies is the same person again", async () => {
  const key = "emptied".padEnd(32, "k");
  const past = { key, name: "Ann", results: [result("golf", 1)], "poker-pool.beaten": ["pip"] };
  const ann = await deviceWith(past);
  const { id, url } = await host(ann, key);
  await ann.page.goto(`${server.url}/blank`);
  await ann.page.evaluate(() => localStorage.clear());
  expect(await ann.page.evaluate(() => document.cookie)).not.toContain(key);

  await ann.page.goto(server.url);
  await ann.page.locator(`a[href="/t/${id}"]`).waitFor();
  for (const [name, value] of Object.entries(past))
    expect(await saved(ann.page, name)).toEqual(value);
  expect(await isHostAt(ann.page, url)).toBe(true);
  expect(ann.seen.join()).not.toContain(key);
  expect(ann.errors).toEqual([]);
});

test.for([0, 1])("two devices that have both played become one, from device %i", async (first) => {
  const pasts = [
    { name: "Ann", results: [result("golf", 1)], "poker-pool.beaten": ["pip"] },
    { name: "Annie", results: [result("hearts", 2)], "poker-pool.beaten": ["rosa"] },
  ].map((past) => ({ ...past, key: `${past.name}${first}`.padEnd(32, "k") }));
  const devices = await Promise.all(pasts.map(deviceWith));
  const tables = await Promise.all(devices.map((each, at) => host(each, pasts[at].key)));
  const [giver, taker] = [devices[first].page, devices[1 - first].page];

  await giver.goto(`${server.url}/you`);
  await tap(giver, "Add a device");
  const link = await giver.getByLabel("Link for your other device").inputValue();
  await shot(giver, "link");
  await taker.goto(link);
  await taker.getByText(`Are you ${pasts[first].name}?`).waitFor();
  await shot(taker, "open");
  await tap(taker, "Yes, add this device");
  await taker.getByText("on this device too").waitFor();
  await tap(giver, "Close");

  for (const page of [giver, taker]) {
    await expect.poll(() => saved(page, "results")).toEqual(pasts.flatMap((past) => past.results));
    await expect
      .poll(async () => (await saved(page, "poker-pool.beaten")).sort())
      .toEqual(["pip", "rosa"]);
    await expect.poll(() => saved(page, "visits")).toHaveLength(2);
    expect(await saved(page, "name")).toBe(pasts[first].name);
  }
  expect(await isHostAt(giver, tables[1 - first].url)).toBe(true);
  const secrets = [...pasts.map(({ key }) => key), link.split(".").at(-1)];
  for (const secret of secrets)
    expect(devices.map(({ seen }) => seen).join()).not.toContain(secret);
  expect(devices.flatMap(({ errors }) => errors)).toEqual([]);
});

test("recovery words bring a person back as people type them, until they are forgotten", async () => {
  const old = await deviceWith({ name: "Ann", results: [result("golf", 1)] });
  await old.page.goto(`${server.url}/you`);
  await tap(old.page, "Recovery words");
  await old.page.locator(".recovery-words").waitFor();
  const words = await old.page.locator(".recovery-words li").allTextContents();
  await shot(old.page, "words");
  await expect
    .poll(async () => (await saved(old.page, "player"))?.agreed.flat())
    .toContain("results.1");

  const { page, seen } = await deviceWith({});
  const enter = async (typed) => {
    await page.getByLabel("Your recovery words").fill(typed);
    await tap(page, "Bring me back");
  };
  await page.goto(server.url);
  await page.getByRole("button", { name: "Settings" }).tap();
  await tap(page, "You on any device");
  await tap(page, "Enter recovery words");
  await enter(words.with(2, "xyzzy").join(" "));
  await page.getByText(/Word 3, .*xyzzy.* is not a recovery word/).waitFor();
  await shot(page, "enter");
  await enter(words.map((word, at) => `${at + 1}. ${word.toUpperCase()},`).join("\n"));
  await page.getByText("on this device too").waitFor();
  expect([await saved(page, "name"), await saved(page, "unasked")]).toEqual(["Ann", false]);
  expect(await saved(page, "results")).toEqual([result("golf", 1)]);
  expect(seen.join()).not.toMatch(
    new RegExp(`${words[0]}\\W+${words[1]}|${await saved(page, "key")}`, "i"),
  );
  await shot(page, "you");
  await page.getByRole("link", { name: /^Won/ }).tap();
  await page.getByRole("heading", { name: "That game is not on this device" }).waitFor();
  await page.goBack();

  await tap(page, "Forget me");
  await shot(page, "forget");
  await tap(page, "Delete it all");
  await page.getByText("The server has forgotten you").waitFor();
  expect(await page.context().cookies()).toEqual([]);
  await old.page.reload();
  await old.page.getByText("The server has forgotten you").waitFor();
});

test("someone with no key says who they are, and another member confirms it", async () => {
  const key = "vouching".padEnd(32, "k");
  const ann = await deviceWith({ key, name: "Ann" });
  const { url } = await host(ann, key);
  await ann.context.close();
  const bob = await openPage(url, { screen: SMALL, device: { name: "Bob" } });
  const { page } = await openPage(url, { screen: SMALL });
  await tap(page, "Played here before?");
  await shot(page, "who");
  await tap(page, "I am Ann");
  await bob.page.getByRole("button", { name: "Confirm" }).waitFor();
  await shot(bob.page, "confirm");
  await tap(bob.page, "Confirm");
  await expect.poll(() => saved(page, "name")).toBe("Ann");
});

test("a game on the device asks nothing of the server until it ends, and then once", async () => {
  const { page, seen } = await deviceWith({ speed: "instant" });
  const asked = () => seen.filter((address) => address.includes("/api/player"));
  await page.goto(server.url);
  await page.getByRole("article", { name: "Golf" }).getByRole("button", { name: "Play now" }).tap();
  await page.locator(".table-status[data-due]").waitFor();
  await page.waitForTimeout(2500);
  expect(asked()).toEqual([]);
  await tap(page, "Menu");
  await page.getByRole("navigation").getByRole("button", { name: "Concede" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Concede" }).tap();
  await page.waitForResponse("**/api/player/sync");
  await page.waitForTimeout(2500);
  expect(asked()).toHaveLength(1);
});

test("new recovery words keep the person, and shut out the old words and the other device", async () => {
  const past = { key: "renewed".padEnd(32, "k"), name: "Ann", results: [result("golf", 1)] };
  const [ann, other] = await Promise.all([past, past].map(deviceWith));
  const { url } = await host(ann, past.key);
  await ann.page.goto(`${server.url}/you`);
  await tap(ann.page, "Recovery words");
  await tap(ann.page, "New words");
  await shot(ann.page, "replace");
  await tap(ann.page, "Replace them");
  const words = ann.page.locator(".recovery-words li");
  await expect.poll(() => words.count()).toBe(12);
  await shot(ann.page, "replaced");
  const typed = (await words.allTextContents()).join(" ");

  await other.page.goto(`${server.url}/you`);
  await other.page.getByText("New recovery words were made on another device.").waitFor();
  await shot(other.page, "revoked");
  await tap(other.page, "Enter recovery words");
  await other.page.getByLabel("Your recovery words").fill(typed);
  await tap(other.page, "Bring me back");
  await other.page.getByText("on this device too").waitFor();
  expect(await isHostAt(other.page, url)).toBe(true);
});
