/** Two devices meet through a link and play to the end, through a reload and a crash. */
import { expect, test } from "vitest";
import { isFaceUp } from "#shared/games/golf/grid.ts";
import { legalMoves } from "#shared/games/golf/moves.ts";
import { DESKTOP, openPage, PHONE, startServer } from "./harness.ts";
import { spot } from "./stage.ts";

/** What a browser itself says of each request that finds no server. */
const SERVER_DOWN = /WebSocket connection to .* failed|net::ERR_CONNECTION_(REFUSED|RESET)/;

/** A device, with the newest state that its socket has been sent. It acts only through the page. */
async function arrive(url, name, screen) {
  const { page, errors } = await openPage(null, { screen, device: { name, speed: "instant" } });
  const device = {
    page,
    errors,
    state: null,
    press: (target) => (screen.hasTouch ? target.tap() : target.click()),
  };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const frame = payload.startsWith("{") ? JSON.parse(payload) : null;
      if (frame?.type === "state") device.state = frame;
    }),
  );
  await page.goto(url);
  return device;
}

const button = ({ page }, name) => page.getByRole("button", { name, exact: true });
const isDue = ({ state }) => state.waitingOn.includes(state.seat);

/** All that the table shows, as a screen reader is told it. */
const shown = ({ page }) =>
  page.locator("[data-spot]").evaluateAll((spots) => spots.map((each) => each.ariaLabel).sort());

/** Draws from the stock and swaps for a face-down card, which ends a hole in four turns each. */
function nextControl(device) {
  const { view, seat } = device.state;
  const types = legalMoves(view).map(({ type }) => type);
  if (types.includes("ready")) return button(device, "Ready");
  if (types.includes("draw")) return spot(device.page, "stock");
  return spot(device.page, `card ${seat} ${view.grids[seat].findIndex((cell) => !isFaceUp(cell))}`);
}

const reach = (devices, moves) =>
  expect
    .poll(() => devices.every(({ state }) => state?.moves >= moves), { interval: 10 })
    .toBe(true);

async function play(devices, moves = Infinity) {
  const [{ state: start }] = devices;
  while (devices[0].state.phase === "playing" && devices[0].state.moves < start.moves + moves) {
    const device = devices.find(isDue);
    const before = device.state.moves;
    await device.press(nextControl(device));
    await reach(devices, before + 1);
  }
}

test("two devices meet through a link and finish a game, through a reload and a kill -9", async () => {
  const server = await startServer();
  const ann = await arrive(server.url, "Ann", DESKTOP);
  await ann.page.getByRole("article", { name: "Golf" }).getByText("Invite friends").click();
  const link = await ann.page.getByLabel("Link to this table").inputValue();
  await ann.page.getByText("Quick", { exact: true }).click();

  const bob = await arrive(link, "Bob", PHONE);
  await bob.page.getByText("Waiting for Ann to start").waitFor();
  await ann.page.locator(".seat-taken", { hasText: "Bob" }).waitFor();
  await button(ann, "Start").click();
  const both = [ann, bob];
  await expect.poll(() => both.map(({ state }) => state.phase)).toEqual(["playing", "playing"]);

  await play(both, 7);
  const held = bob.state;
  expect(held.view.held).toBeTruthy();
  await spot(bob.page, "held").waitFor();
  const before = await shown(bob);
  bob.state = null;
  await bob.page.reload();
  await reach(both, held.moves);
  expect(bob.state).toMatchObject({ seat: held.seat, view: held.view });
  await expect.poll(() => shown(bob)).toEqual(before);

  await play(both, 20);
  expect(both.flatMap(({ errors }) => errors)).toEqual([]);
  const mover = both.find(isDue);
  const stored = mover.state.moves;
  await server.kill();
  for (const { page } of both) await page.getByText("Reconnecting").waitFor();
  // A move made while the server is down waits for it, and lands once.
  await mover.press(nextControl(mover));
  await server.restart();
  await reach(both, stored + 1);
  for (const { page } of both) await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  expect(both.map(({ state }) => state.moves)).toEqual([stored + 1, stored + 1]);

  await play(both);
  const record = await (await fetch(`${link.replace("/t/", "/api/tables/")}/record`)).json();
  expect(record.moves).toHaveLength(ann.state.moves);
  for (const { page, state, errors } of both) {
    expect(state.result).toMatchObject({ ending: "played", scores: record.outcome.scores });
    const ending = page.getByRole("dialog").locator(".golf-standings");
    for (const [seat, name] of ["Ann", "Bob"].entries()) {
      const total = ending.getByRole("row", { name }).locator(".golf-total");
      expect(Number((await total.innerText()).replace("−", "-"))).toBe(record.outcome.scores[seat]);
    }
    expect(errors.filter((error) => !SERVER_DOWN.test(error))).toEqual([]);
  }
});

test("a newcomer's link opens one socket before any script has come, and joins as it says hello", async () => {
  const server = await startServer();
  const body = JSON.stringify({ game: "golf", key: "k".repeat(32) });
  const headers = { "Content-Type": "application/json" };
  const made = await fetch(`${server.url}/api/tables`, { method: "POST", headers, body });
  const { page, errors } = await openPage(null, { screen: PHONE });
  const sockets = [];
  const frames = [];
  page.on("websocket", (socket) => {
    sockets.push(socket);
    for (const event of ["framesent", "framereceived"])
      socket.on(event, ({ payload }) => frames.push(/"type":"(\w+)"/.exec(payload)?.[1]));
  });
  const scripts = Promise.withResolvers();
  await page.route("**/assets/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.goto((await made.json()).url, { waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => window.earlySocket?.readyState)).toBe(1);
  scripts.resolve();
  await page.locator(".seat-yours").waitFor();
  const sent = frames.filter((type) => type === "hello" || type === "join");
  expect([sockets.length, sent, errors]).toEqual([1, ["hello", "join"], []]);
  expect(frames.indexOf("join")).toBeLessThan(frames.indexOf("state"));
});
