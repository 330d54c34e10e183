import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import game from "#shared/games/poker-pool/index.ts";
import { lying } from "#shared/games/poker-pool/spots.ts";
import { seeded } from "#shared/random/random.ts";
import { FINGERPRINT } from "#tests/games/poker-pool/shots.ts";
import { openDevice, startPassAndPlay } from "./devices.ts";
import { DESKTOP, LANDSCAPE, openPage, PHONE, type Server, startServer } from "./harness.ts";
import { keyOf, makeParty } from "./party.ts";
import { centre, pot, pull } from "./pool-shots.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, framesDrawn, namesSeen, seen } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test("shots end in Chromium exactly where they do in Node", async () => {
  const entryPoints = ["tests/games/poker-pool/shots.ts"];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    globalName: "shots",
  });
  const { page } = await openPage(null);
  expect(await page.evaluate(`${outputFiles[0].text}; shots.fingerprint(2000)`)).toBe(FINGERPRINT);
});

test("a match is played with drags from the break to the win screen", async () => {
  const table = await openScripted(server, "poker-pool", {
    screen: DESKTOP,
    device: { speed: "instant" },
    arrange: (state) => ({ ...state, shooter: 0 }),
  });
  const { page } = table;
  const random = seeded(1);
  while (!table.state.ending) {
    const view = game.view(table.state, table.state.shooter);
    if (view.shooter === 1) {
      table.move(1, game.bots.random(view, random));
      continue;
    }
    const move = game.bots.normal(view, random);
    const before = table.state;
    await atRest(page);
    if (move.type === "shoot") {
      if (view.inHand) await page.getByRole("button", { name: "Place here" }).click();
      await pull(
        page,
        Math.atan2(move.vector[1], move.vector[0]),
        24 + 190 * Math.hypot(...move.vector),
      );
    } else if (move.type === "suit") await page.locator(".pool-suits button").first().click();
    else if (move.type === "wild")
      await page.locator(".pool-deck [aria-disabled=false]").first().click();
    else if (move.type === "discard") {
      await page.getByRole("dialog").waitFor();
      await page.keyboard.press(String(view.hands[0].indexOf(move.card) + 1));
      await page.keyboard.press("Enter");
    } else
      await page.getByRole("button", { name: /^(Stand|End turn|Play it as it lies)$/ }).click();
    await expect.poll(() => table.state, { interval: 10 }).not.toBe(before);
  }
  await page.getByRole("dialog", { name: "You win!" }).waitFor();
  expect(table.errors).toEqual([]);
});

test("a shot rolls before the table answers, and dragging back onto the ball cancels", async () => {
  const table = await openScripted(server, "poker-pool", {
    screen: PHONE,
    arrange: (state) => ({ ...state, shooter: 0 }),
  });
  const { page } = table;
  await page.keyboard.press("Space");
  await pull(page, -Math.PI / 2, 100, true);
  const release = table.hold();
  const start = await centre(page, "ball 0");
  const frames = await framesDrawn(page);
  await pull(page, -Math.PI / 2, 130);
  await expect.poll(() => framesDrawn(page)).toBeGreaterThan(frames + 20);
  expect(await centre(page, "ball 0")).not.toEqual(start);
  expect(table.received).toHaveLength(1);
  release();
  await expect.poll(() => table.state.phase).not.toBe("break");
  await atRest(page);
  expect(await namesSeen(page, /^ball \d+$/)).toHaveLength(16);
  expect(table.errors).toEqual([]);
});

test("placing, a held Space and a cancelled drag shoot nothing, and Space after a click does", async () => {
  const { page, received, errors } = await openScripted(server, "poker-pool", {
    screen: DESKTOP,
    arrange: (state) => ({ ...state, shooter: 0 }),
  });
  const start = await centre(page, "ball 0");
  await pull(page, 1, 80);
  await atRest(page);
  const first = await centre(page, "ball 0");
  expect(first.y).toBeLessThan(start.y - 50);

  // A second drag moves it again, however much it looks like a pull.
  await pull(page, 0, 60);
  await atRest(page);
  const placed = await centre(page, "ball 0");
  expect(placed.x).toBeLessThan(first.x - 50);
  expect(await namesSeen(page, /^stick$/)).toEqual([]);

  for (const _ of [1, 2, 3]) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await page.getByRole("button", { name: "Move ball" }).waitFor();
  for (const cancel of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" })),
  ]) {
    await page.mouse.move(placed.x, placed.y);
    await page.mouse.down();
    await page.mouse.move(placed.x - 120, placed.y, { steps: 3 });
    await cancel();
    await page.mouse.up();
  }
  await page.getByRole("button", { name: "Aim a little to the left" }).click();
  expect(received).toEqual([]);
  await page.keyboard.press("Space");
  await expect.poll(() => received).toMatchObject([{ type: "shoot" }]);
  expect(errors).toEqual([]);
});

test("a scratch is told, and the opponent's cue stands by the ball at once", async () => {
  const table = await openScripted(server, "poker-pool", {
    screen: PHONE,
    device: { speed: "instant" },
    arrange: (state) => ({ ...state, shooter: 0 }),
  });
  table.move(0, { type: "shoot", from: [200, 200], vector: [-0.3, -0.3] });
  await table.page.getByText("You potted the cue ball. Bruno is to shoot.").waitFor();
  await expect.poll(() => namesSeen(table.page, /^stick$/)).toHaveLength(1);
});

test("the opponent's cue and ball in hand are seen to move, and nothing is stored", async () => {
  const ann = await openDevice(server.url, { name: "Ann" });
  const bob = await openDevice(await ann.invite("Poker Pool"), { name: "Bob" });
  await ann.page.locator(".seat-taken", { hasText: "Bob" }).waitFor();
  await ann.button("Start").click();
  await Promise.all([ann, bob].map(({ page }) => atRest(page)));
  const [shooter, other] = ann.state.waitingOn[0] === 0 ? [ann, bob] : [bob, ann];
  const { seq } = other.state;
  await expect.poll(() => seen(other.page, /^stick$/)).toMatchObject([{}]);
  const start = await centre(other.page, "ball 0");
  await shooter.page.keyboard.press("Shift+ArrowDown");
  await atRest(shooter.page);
  const held = await centre(shooter.page, "ball 0");
  expect(held).not.toEqual(start);
  await expect.poll(() => centre(other.page, "ball 0")).toEqual(held);
  await other.page.getByRole("slider").first().click({ force: true });
  await other.page.getByText("Wait for your turn.").first().waitFor();
  await shooter.button("Place here").click();
  await shooter.page.keyboard.press("Shift+ArrowDown");
  await atRest(shooter.page);
  const { x, y } = await centre(shooter.page, "stick");
  await expect.poll(() => centre(other.page, "stick")).toMatchObject({ x, y });
  expect(other.state.seq).toBe(seq);
});

test("two fingers zoom the table, and take no shot", async () => {
  const table = await openScripted(server, "poker-pool", {
    screen: PHONE,
    arrange: (state) => ({ ...state, shooter: 0 }),
  });
  const before = await centre(table.page, "ball 0");
  const devtools = await table.context.newCDPSession(table.page);
  const touch = (type, ...gaps) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: gaps.map((gap, id) => ({ id, x: before.x, y: before.y + gap })),
    });
  await touch("touchStart", 0, -100);
  await touch("touchMove", 50, -150);
  await touch("touchEnd");
  await expect
    .poll(async () => (await centre(table.page, "ball 0")).width / before.width)
    .toBeCloseTo(2, 1);
  expect(table.received).toEqual([]);
});

test("the tuning panel changes the table, and that game is not recorded", async () => {
  const ann = await openDevice(server.url, { name: "Ann" });
  const { page } = ann;
  await startPassAndPlay(page, "Poker Pool", ["Bob"]);
  await ann.button("Place here").waitFor();
  await page.keyboard.press("`");
  await page.getByRole("slider", { name: "Pocket size" }).fill("1.6");
  await expect.poll(async () => (await seen(page, /^table$/))[0].shows).toContain("1.6");
  const panel = page.getByRole("region", { name: "Tuning" });
  const { x: edge } = await panel.boundingBox();
  await atRest(page);
  const boxes = [...(await seen(page, /^table$/)), await page.locator(".pool-wheel").boundingBox()];
  for (const { x, width } of boxes) expect(x + width).toBeLessThanOrEqual(edge);
  await panel.getByRole("button", { name: "Close" }).click();
  await panel.waitFor({ state: "detached" });
  await ann.menu("Concede");
  await page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await page.getByText("The deal could not be checked").waitFor();
  await page.goto(`${server.url}/you`);
  await page.getByText("No finished games yet").waitFor();
  expect(ann.errors).toEqual([]);
});

test("an open pocket is ringed, and offers the cards that its ball can become", async () => {
  const resolving = { pots: [{ ball: 12, pocket: 3 }], returning: [], registered: false };
  const { page, received } = await openScripted(server, "poker-pool", {
    arrange: (state) => ({ ...state, phase: "suit", shooter: 0, inHand: null, resolving }),
  });
  const [ring, pocket] = [await centre(page, "pocket in question"), await centre(page, "pocket 3")];
  expect(Math.hypot(ring.x - pocket.x, ring.y - pocket.y)).toBeLessThan(2);
  await page.locator('[aria-label="queen of hearts"]').click();
  await expect.poll(() => received).toEqual([{ type: "suit", suit: "H" }]);
});

const inPlay =
  (balls, more = {}) =>
  (state) => ({ ...state, phase: "shot", shooter: 0, inHand: null, balls: lying(balls), ...more });

async function drag(page, box, [fromY, toY]) {
  const x = box.x + box.width / 2;
  await page.mouse.move(x, box.y + fromY);
  await page.mouse.down();
  await page.mouse.move(x, box.y + toY, { steps: 3 });
  await page.mouse.up();
}

test("the wheel, the spin picker and the pulled cue make the shot between them", async () => {
  const { page, received, errors } = await openScripted(server, "poker-pool", {
    screen: PHONE,
    arrange: inPlay({ 0: [500, 500], 1: [900, 500] }),
  });
  await page.locator('[data-spot="pocket 0"]').hover();
  await page.getByRole("tooltip").getByText("An open pocket").waitFor();
  await drag(page, await page.locator(".pool-wheel").boundingBox(), [40, 120]);
  await page.keyboard.press("l");
  await page.getByRole("button", { name: "Spin: Right 25%" }).click();
  const ball = page.getByRole("dialog").locator(".pool-white");
  const { width } = await ball.boundingBox();
  await ball.click({ position: { x: width / 2, y: width * 0.95 } });
  await page.getByRole("button", { name: "Done" }).click();
  const slot = await page.locator(".pool-power").boundingBox();
  await drag(page, slot, [60, 30]);
  expect(received).toEqual([]);
  await drag(page, slot, [60, slot.height]);
  await expect.poll(() => received).toMatchObject([{ spin: [0, -1] }]);
  const [x, y] = received[0].vector;
  expect(Math.hypot(x, y)).toBeCloseTo(1, 3);
  expect((Math.atan2(y, x) * 180) / Math.PI).toBeCloseTo(3, 1);
  expect(errors).toEqual([]);
});

test("a pull reaches full power from a ball that lies against the cushion", async () => {
  const { page, received } = await openScripted(server, "poker-pool", {
    screen: LANDSCAPE,
    arrange: inPlay({ 0: [40, 500], 1: [900, 500] }),
  });
  await pull(page, 0, (await centre(page, "ball 0")).x - 10);
  await expect.poll(() => received[0]?.vector[0]).toBeCloseTo(1, 3);
});

test("a rack's sheet waits for Ready", async () => {
  const hands = [["9H", "9D", "9S", "KS", "KH"], ["AS"]];
  const lastTurn = { racing: true, hands, shooter: 1, stand: { seat: 0, turnsLeft: 1 } };
  const table = await openScripted(server, "poker-pool", {
    device: { speed: "instant" },
    options: { racks: 3 },
    arrange: inPlay({ 0: [500, 500] }, lastTurn),
  });
  const { page } = table;
  table.move(1, { type: "shoot", vector: [0.05, 0] });
  await page
    .getByRole("region", { name: "Rack 1" })
    .getByText("Full house beats high card.")
    .waitFor();
  await page.getByRole("button", { name: "Ready" }).click();
  await expect.poll(() => table.received).toEqual([{ type: "ready" }]);
  table.move(1, { type: "ready" });
  await page.getByText("Rack 2 of 3").waitFor();
  expect(table.errors).toEqual([]);
});

test("beating a rival wins their cue", async () => {
  const ann = await openDevice(server.url, { name: "Ann", device: { key: keyOf("Ann") } });
  const { page } = ann;
  const party = makeParty(await ann.invite("Poker Pool"), "hard");
  const hand = await party.add("Ann");
  await hand.send({ type: "addBot", bot: "pip" });
  party.resume();
  // Pip wins a game now and then.
  for (let order = "start"; hand.state?.result?.winners[0] !== 0; order = "rematch") {
    await hand.send({ type: order });
    await expect.poll(() => hand.state.phase, { timeout: 60_000 }).toBe("finished");
  }
  await page.getByText("Pip hands you their cue").waitFor();
  await page.getByRole("link", { name: "Next up: Chalky" }).click();
  await page.getByRole("button", { name: "Your cue" }).waitFor();
  expect(ann.errors).toEqual([]);
});

test("a challenge's stars are kept, and a practice shot is undone", async () => {
  const { page, errors } = await openPage(`${server.url}/games/poker-pool/hall`, {
    screen: PHONE,
    device: { speed: "instant" },
  });
  await page.getByRole("link", { name: "First pair" }).click();
  await pot(page, 13, 2);
  await page.getByRole("dialog").getByRole("img", { name: "3 of 3 stars" }).waitFor();
  await page.goto(`${server.url}/games/poker-pool/hall`);
  await page.getByText("You have 3 of 72 stars").waitFor();

  await page.getByRole("link", { name: "Practice table" }).click();
  await page.getByRole("button", { name: "Place here" }).click();
  const racked = await seen(page, /^ball \d+$/);
  await page.getByRole("button", { name: "Shoot" }).click();
  await expect.poll(() => seen(page, /^ball \d+$/)).not.toEqual(racked);
  await page.getByRole("button", { name: "Undo the last shot" }).click();
  await expect.poll(() => seen(page, /^ball \d+$/)).toEqual(racked);
  await page.getByRole("button", { name: "Undo the last shot" }).click({ force: true });
  await page.getByText("There is no shot to undo.").waitFor();
  expect(errors).toEqual([]);
});
