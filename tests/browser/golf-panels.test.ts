import { beforeAll, expect, test } from "vitest";
import golf from "#shared/games/golf/index.ts";
import { TableClient } from "#shared/protocol/client.ts";
import { seeded } from "#shared/random/random.ts";
import { DESKTOP, LANDSCAPE, openPage, PHONE, type Server, startServer } from "./harness.ts";

const DEVICE = { speed: "instant", botPace: "quick" };
const keyOf = (name) => name.replace(/\W/g, "").padEnd(24, "x");

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

/** A player on a bare socket. With the page's key, it is that player's second tab. */
async function join(id, name, onTestFinished) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/tables/${id}/socket`);
  onTestFinished(() => socket.close());
  const player = {
    state: null,
    send: async (order) => expect(await client.send(order)).toEqual({ ok: true }),
    move: (type, position) => player.send({ type: "move", move: { type, position } }),
    due: () => expect.poll(() => player.state.waitingOn).toContain(player.state.seat),
  };
  const client = new TableClient({
    key: keyOf(name),
    client: "socket",
    name: () => name,
    entropy: () => "test",
    transmit: (text) => socket.send(text),
    deliver: (frame) => {
      if (frame.type === "state") player.state = frame;
    },
  });
  socket.onopen = () => client.opened();
  socket.onmessage = ({ data }) => client.receive(data);
  await player.send({ type: "sit" });
  return player;
}

/** A game under way, with a page open on the first seat. */
async function deal({ onTestFinished }, screen, options, names = ["Ada", "Bo"]) {
  const response = await fetch(`${server.url}/api/tables`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game: "golf", key: keyOf(names[0]), options }),
  });
  const { id } = await response.json();
  const players = [];
  for (const name of names) players.push(await join(id, name, onTestFinished));
  await players[0].send({ type: "start" });
  const link = `${server.url}/t/${id}`;
  const visitor = await openPage(link, {
    screen,
    device: { ...DEVICE, key: keyOf(names[0]), name: names[0] },
  });
  const { page } = visitor;
  await page.locator(".table-scene canvas").waitFor();
  await page.locator(".table-stage .loading").waitFor({ state: "detached" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { ...visitor, link, players, button };
}

async function playUntil(players, phase) {
  const random = seeded(1);
  let newest = players.map(({ state }) => state).toSorted((a, b) => b.seq - a.seq)[0];
  while (newest.view.phase !== phase) {
    const seat = newest.waitingOn[0];
    const move = golf.bots.normal({ ...newest.view, seat }, random);
    await players[seat].send({ type: "move", move });
    newest = players[seat].state;
  }
  return newest.view;
}

const figures = async (locator) =>
  (await locator.allTextContents()).map((text) => Number(text.replace("−", "-")));

test("the buttons make their moves, a knock asks first, and the scene keeps its size", async (context) => {
  const options = { flipAsAction: true, knockEarly: true, flipMode: "endgame", initialFlips: 0 };
  const { page, errors, players, button } = await deal(context, PHONE, options);
  const [ada, bo] = players;
  const scene = await page.locator(".table-scene").boundingBox();
  const line = page.locator(".table-status");
  expect(await line.getAttribute("data-due")).toBe("false");
  const refused = line.getByRole("alert").getByText("It is not your turn.").waitFor();
  await page.keyboard.press("d");
  await refused;

  for (const position of [0, 1, 2, 3]) {
    await bo.move("flip", position);
    await ada.move("flip", position);
  }
  await bo.move("flip", 4);
  await ada.move("take");
  await button("Put back").click();
  await line.getByText("Your turn").waitFor();
  expect(await line.getAttribute("data-due")).toBe("true");
  await ada.move("draw");
  await button("Discard").evaluate((discard) => {
    discard.click();
    discard.click();
  });
  await button("Skip").waitFor();
  expect(await line.getByRole("alert").count()).toBe(0);
  expect(await button("House rules").getAttribute("data-lit")).toBe("true");
  expect(await page.locator(".table-scene").boundingBox()).toEqual(scene);
  await button("Skip").click();
  await bo.due();
  for (const type of ["draw", "discard", "decline"]) await bo.move(type);

  await button("Knock").waitFor();
  const question = page.getByRole("dialog", { name: "Knock?" });
  await page.keyboard.press("k");
  await button("Keep playing").click();
  expect(ada.state.view.finisher).toBeUndefined();
  await button("Knock").click();
  const announced = page.locator(".golf-banner", { hasText: "Ada knocked!" }).waitFor();
  await question.getByRole("button", { name: "Knock" }).click();
  await announced;
  await page.getByText("1 final turn left").waitFor();
  expect(await page.locator(".table-scene").boundingBox()).toEqual(scene);
  expect(errors).toEqual([]);
});

test("the scoresheet adds up, and the next hole starts when everyone is ready", async (context) => {
  const { page, errors, players, button } = await deal(context, DESKTOP, { knockBonus: true });
  const view = await playUntil(players, "scored");
  const sheet = page.getByRole("region", { name: "Hole 1 scores" });
  await page.getByRole("timer").waitFor();

  for (const [seat, name] of ["Ada", "Bo"].entries()) {
    const row = sheet.locator(".golf-score", { has: page.getByTitle(name, { exact: true }) });
    const columns = await figures(row.locator(".golf-columns b"));
    const bonuses = await figures(row.locator(".golf-notes b"));
    expect(await row.locator(".playing-card").count()).toBe(6);
    expect(columns).toEqual(view.scoring[seat].columns);
    expect(bonuses).toEqual(seat === view.finisher ? [-5] : []);
    const total = [...columns, ...bonuses].reduce((a, b) => a + b);
    expect(await figures(row.locator(".golf-sum strong"))).toEqual([total]);
  }
  const side = page.locator(".table-side");
  expect(await side.locator("[data-lit=true] strong").allTextContents()).toEqual([
    "Going-out bonus",
  ]);
  expect(await figures(side.locator(".golf-total"))).toEqual(view.totals.toSorted((a, b) => a - b));

  await page.keyboard.press("r");
  await sheet.locator(".golf-score", { hasText: "Ada" }).getByText("Ready").waitFor();
  await players[1].move("ready");
  await page.getByText("Hole 2 of 9").waitFor();
  expect(await sheet.count()).toBe(0);
  await page.reload();
  await button("Score sheets").click();
  const reopened = page.getByRole("dialog", { name: "Hole 1 scores" });
  await expect.poll(() => reopened.locator(".playing-card").count()).toBe(12);
  expect(await figures(reopened.locator(".golf-sum strong"))).toEqual(
    view.totals.toSorted((a, b) => a - b),
  );
  expect(errors).toEqual([]);
});

test("the result is copied, and a rematch starts afresh once both agree", async (context) => {
  const visitor = await deal(context, DESKTOP, { holes: 1 });
  const { page, errors, players, button } = visitor;
  await visitor.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [mine, theirs] = (await playUntil(players, "over")).totals;
  const [headline, saluted] = {
    [-1]: ["You win!", "Ada"],
    0: ["Everyone wins", "Ada and Bo"],
    1: ["Bo wins", "Bo"],
  }[Math.sign(mine - theirs)];
  const closing = page.getByRole("dialog", { name: headline });
  await closing.getByText(`Hats off to ${saluted}:`).waitFor();
  await closing
    .getByText(mine === theirs ? "Everyone finished" : "The lowest total")
    .first()
    .waitFor();
  expect(await closing.locator(".playing-card").first().isVisible()).toBe(false);
  await closing.getByText("Every score").click();
  await closing.locator(".playing-card").first().waitFor();

  await button("Copy result").click();
  await page.getByText("Result copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replaceAll("−", "-")).toContain(`${mine <= theirs ? 1 : 2}. Ada: ${mine} (`);
  expect(copied).toContain(`Hats off to ${saluted}:`);

  await button("See the table").click();
  await closing.waitFor({ state: "detached" });
  await button("Result").click();
  await players[1].send({ type: "rematch" });
  await closing.getByText("Bo wants a rematch.").waitFor();
  await button("Rematch").click();
  await page.locator(".table-status").getByText("Turn up two of your cards.").waitFor();
  await page.locator(".table-stage .loading").waitFor({ state: "detached" });
  expect(await page.locator("canvas").count()).toBe(1);
  expect(await page.locator("dialog, .table-moves li, .sheets-open").count()).toBe(0);
  expect(errors).toEqual([]);
});

test("a hidden tab calls its player, a concession is named, and a watcher only watches", async (context) => {
  const { page, link, players } = await deal(context, PHONE, {});
  const watcher = await openPage(link, { screen: PHONE, device: DEVICE });
  await watcher.page.locator(".table-watching").waitFor();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => page.title()).toBe("Your turn · Golf");
  await players[1].send({ type: "concede" });
  await page.getByRole("dialog", { name: "You win!" }).getByText("Bo conceded.").waitFor();
  await watcher.page.getByRole("dialog", { name: "Ada wins" }).waitFor();
  expect(await watcher.page.getByRole("button", { name: "Rematch" }).count()).toBe(0);
});

test("six of the longest names fit every screen without scrolling", async (context) => {
  const names = [..."ABCDEF"].map((letter) => letter.padEnd(24, "W"));
  const { page, errors, players, button } = await deal(context, PHONE, { decks: 2 }, names);
  await page.keyboard.press("?");
  await page.getByRole("dialog", { name: "Keyboard" }).getByText("Knock").waitFor();
  await page.keyboard.press("Escape");
  await playUntil(players, "scored");
  await button("Ready").waitFor();

  for (const { viewport } of [PHONE, LANDSCAPE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const overflowing = () =>
      [...document.querySelectorAll("html, .table-bar, .table-status, .sheet-body")]
        .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
        .map((box) => box.className || box.tagName);
    expect(await page.evaluate(overflowing)).toEqual([]);
  }
  expect(errors).toEqual([]);
});
