import { beforeAll, describe, expect, test } from "vitest";
import { chooseWay } from "./devices.ts";
import { openPage, PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const visit = (path, name, screen = PHONE) =>
  openPage(new URL(path, server.url).href, { screen, device: name ? { name } : {} });
const button = (page, name) => page.getByRole("button", { name }).first();
const seats = (page) => page.getByRole("region", { name: "Seats" });
const seated = (page) => seats(page).locator("bdi").allTextContents();
const sees = (page, words) => page.getByText(words).first().waitFor();
const summary = async (id) => (await fetch(`${server.url}/api/tables/${id}`)).json();

/** A toast goes by itself, perhaps before a busy computer looks, so the page keeps a note of each. */
function noteToasts() {
  window.toasts = new Set();
  const note = () => window.toasts.add(document.querySelector(".banner")?.textContent);
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}
const toasted = (page, words) => page.waitForFunction((words) => window.toasts.has(words), words);

async function hostTable(name = "Ana") {
  const host = await visit("/", name);
  await button(host.page, "Invite friends").click();
  await button(host.page, "Change your name").waitFor();
  const link = await host.page.getByLabel("Link to this table").inputValue();
  return { ...host, link, id: link.split("/").at(-1) };
}

async function addBot(page, name, opener = "Add bot") {
  const before = (await seated(page)).length;
  await button(page, opener).click();
  await button(page.getByRole("dialog"), name).click();
  await expect.poll(() => seated(page)).toHaveLength(before + 1);
}

describe("joining", () => {
  test("a link seats a friend under a made-up name, which they can change", async () => {
    const host = await hostTable();
    expect(await button(host.page, "Start").isDisabled()).toBe(true);
    await sees(host.page, "You need one more player");

    const friend = await visit(host.link);
    await sees(friend.page, "Waiting for Ana to start the game.");
    expect(await seated(friend.page)).toEqual(["Ana", expect.stringMatching(/^\w+ \w+$/)]);

    await button(friend.page, "Change your name").click();
    const field = friend.page.getByRole("textbox", { name: "Your name" });
    await field.fill("x".repeat(25));
    await sees(friend.page, "A name needs 1 to 24 characters.");
    await field.fill("  <b>小明</b> ");
    await field.press("Enter");
    await expect.poll(() => seated(host.page)).toEqual(["Ana", "<b>小明</b>"]);
    expect(await button(host.page, "Start").isEnabled()).toBe(true);
    expect([...host.errors, ...friend.errors]).toEqual([]);
  });

  test("a sloppily typed code finds the table, and a wrong one says why not", async () => {
    const { id } = await hostTable();
    const { page } = await visit("/", "Ben");
    const field = page.getByLabel("Table code or link");
    await field.fill("hello");
    await field.press("Enter");
    await sees(page, "A code has 10 letters and digits");
    await field.fill(` ${id.slice(0, 3).toUpperCase()} ${id.slice(3, 5)} – ${id.slice(5)} `);
    await field.press("Enter");
    await expect.poll(() => seated(page)).toEqual(["Ana", "Ben"]);
  });

  test("the link is copied where there is no clipboard API, as on plain HTTP", async () => {
    const { page, link } = await hostTable();
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.evaluate(noteToasts);
    await button(page, "Copy link").click();
    await toasted(page, "Link copied. Send it to your friends.");
    await page.getByRole("link", { name: "Tableside" }).click();
    await page.getByLabel("Table code or link").press("ControlOrMeta+v");
    expect(await page.getByLabel("Table code or link").inputValue()).toBe(link);
  });

  test("someone who finds every seat taken waits on the bench, and can sit when one is freed", async () => {
    const host = await hostTable();
    for (const bot of ["Easy", "Normal", "Hard", "Random", "Birdie"]) await addBot(host.page, bot);
    const late = await visit(host.link, "W".repeat(24));
    await sees(late.page, "You are on the bench for this game, and play the next.");
    await sees(host.page, "Plays next");

    await button(host.page, "Remove Birdie").click();
    await button(late.page, "Sit here").click();
    await expect.poll(() => seated(host.page)).toContain("W".repeat(24));
    expect(await late.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test.each([
    ["/t/2222222222", "No such table"],
    ["/t/nonsense", "No such table"],
    ["/local/nonsense", "That game is not on this device"],
    ["/rules/constructor", "Nothing here"],
    ["/nowhere", "Nothing here"],
  ])("%s is a dead end with a way home", async (path, heading) => {
    const { page } = await visit(path);
    await page.getByRole("heading", { name: heading }).waitFor();
    await page.getByRole("link", { name: "See the games" }).click();
    await button(page, "Play now").waitFor();
  });
});

test("the public list follows a table live, and watches or joins it in one click", async () => {
  const { page, errors } = await visit("/", "Ben");
  await sees(page, "No public tables just now");
  const host = await hostTable("Cleo");
  const listed = host.page.getByRole("switch", { name: "List this table publicly" });
  await listed.check();
  const row = page.getByRole("listitem").filter({ hasText: "Golf with Cleo" });
  await expect.poll(() => row.textContent()).toMatch(/1 of 6 seats taken.*9 holes/);

  await row.getByRole("link", { name: "Watch" }).click();
  await sees(page, "You are watching.");
  expect(await seated(page)).toEqual(["Cleo"]);
  await page.goBack();
  await row.getByRole("link", { name: "Join" }).click();
  await expect.poll(() => seated(host.page)).toEqual(["Cleo", "Ben"]);

  await page.goBack();
  await row.waitFor();
  await listed.uncheck();
  await sees(page, "No public tables just now");
  expect(errors).toEqual([]);
});

test("the host's presets and options reach the others, who cannot change them", async () => {
  const host = await hostTable();
  const friend = await visit(host.link, "Ben");
  await host.page.getByRole("radio", { name: "Quick" }).check();
  await sees(friend.page, "3 holes");

  await host.page.getByText("All options").click();
  // Both in one instant, so the second is made before the table has answered the first.
  await host.page.getByRole("switch", { name: /Wolfpack|Blackjack/ }).evaluateAll(async (all) => {
    for (const toggle of all) await toggle.click();
  });
  await expect
    .poll(async () => (await summary(host.id)).options)
    .toMatchObject({
      holes: 3,
      wolfpack: true,
      blackjack: true,
    });
  await sees(host.page, "Your own mix of rules.");

  await friend.page.getByText("All options").click();
  const theirs = friend.page.getByRole("switch", { name: "Wolfpack" });
  await expect.poll(() => theirs.isChecked()).toBe(true);
  expect(await theirs.isDisabled()).toBe(true);
});

test("settings outlast a reload, and Escape gives the focus back", async () => {
  const { page } = await visit("/");
  await button(page, "Settings").press("Enter");
  const speed = page.getByRole("group", { name: "Animation speed" });
  await speed.getByRole("radio", { name: "Fast" }).check();
  await page.getByRole("switch", { name: "Pair marks" }).uncheck();
  await page.getByRole("textbox", { name: "Your name" }).fill("Dev");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.locator(":focus").textContent()).toMatch(/^Dev.*Settings$/s);

  await page.reload();
  await button(page, "Settings").click();
  expect(await page.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Dev");
  expect(await speed.getByRole("radio", { name: "Fast" }).isChecked()).toBe(true);
  expect(await page.getByRole("switch", { name: "Pair marks" }).isChecked()).toBe(false);
});

test("the first scripts hold home's messages, and not those that must wait for their translations", async () => {
  const home = await fetch(server.url);
  const scripts = await Promise.all(
    home.headers
      .get("Link")
      .match(/\/assets\/[^>]+\.js/g)
      .map(async (path) => (await fetch(server.url + path)).text()),
  );
  expect(scripts.join()).toContain("Pull up a chair.");
  expect(scripts.join()).not.toContain("Waiting room");
});

test("the rules page fits a phone", async () => {
  const { page, errors } = await visit("/");
  await chooseWay(page, "Golf", "Rules");
  await page.getByRole("heading", { name: "Going out" }).waitFor();
  expect(await page.getByRole("article").textContent()).not.toMatch(/wolfpack|the API/);
  await expect.poll(() => page.title()).toBe("Golf rules · Tableside");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(errors).toEqual([]);
});

test("a table on this device keeps its people, bots and options through a reload", async () => {
  const { page, errors } = await visit("/", "Ana");
  await chooseWay(page, "Golf", "Set up on this device");
  await page.getByRole("radio", { name: "Quick" }).check();
  await button(page, "Add player").click();
  await page.getByLabel("Someone who shares this device").fill("Ben");
  await page.keyboard.press("Enter");
  await expect.poll(() => seated(page)).toEqual(["Ana", "Ben"]);
  await addBot(page, "Birdie", "Add player");

  await page.reload();
  await expect.poll(() => seated(page)).toEqual(["Ana", "Ben", "Birdie"]);
  await sees(page, "3 holes");
  expect(errors).toEqual([]);
});

test("the waiting room says when it is reconnecting, and then carries on", async () => {
  const { page } = await hostTable();
  await server.kill();
  await sees(page, "Reconnecting");
  await server.restart();
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  await addBot(page, "Easy");
});

describe("starting", () => {
  const atTable = (page) => page.locator("canvas").waitFor();

  test("Play now reaches a table in one click, and a reload comes back to it", async () => {
    const { page, errors } = await visit("/");
    await button(page, "Play now").click();
    await atTable(page);
    expect(page.url()).toContain("/local/");
    await page.reload();
    await atTable(page);
    expect(errors).toEqual([]);
  });

  test("the host moves seat and starts, and a latecomer is told that they play next", async () => {
    const host = await hostTable();
    await addBot(host.page, "Easy");
    await button(host.page, "Add bot Seat 4").click();
    await button(host.page, "Move to this seat").click();
    await expect.poll(async () => (await summary(host.id)).seats[3]?.name).toBe("Ana");
    await button(host.page, "Start").click();
    await atTable(host.page);
    expect(host.errors).toEqual([]);
    await host.context.close();

    const late = await openPage(null, { screen: PHONE });
    await late.page.goto(host.link);
    await sees(late.page, "You play next");
    await button(late.page, "Ask for a seat").waitFor();
    await atTable(late.page);
  });
});

test("a phone opens on six games that can be played without scrolling, and filters them", async () => {
  const { page } = await openPage(server.url, { screen: PHONE });
  const sixth = page.getByRole("button", { name: "Play now" }).nth(5);
  for (const [width, height] of [
    [390, 664],
    [375, 553],
    [412, 785],
    [734, 343],
  ]) {
    await page.setViewportSize({ width, height });
    const box = await sixth.boundingBox();
    expect(box.y + box.height).toBeLessThan(height);
  }
  await page.getByLabel("How many are playing?").selectOption("6");
  await expect.poll(() => page.getByRole("article", { name: "Hearts" }).count()).toBe(0);
  await page.getByRole("article", { name: "Golf" }).waitFor();
});
