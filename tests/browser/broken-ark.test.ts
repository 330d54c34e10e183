import { beforeAll, expect, test } from "vitest";
import { BY_SUIT, bid, start } from "#tests/games/broken-ark/boards.ts";
import { listen, openDevice, playWithScene, startPassAndPlay } from "./devices.ts";
import { LANDSCAPE, openPage, PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, litSpots, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

async function makeTable() {
  const body = JSON.stringify({ game: "broken-ark", key: "k".repeat(24), options: { boards: 1 } });
  const response = await fetch(`${server.url}/api/tables`, {
    method: "POST",
    body,
    headers: { "Content-Type": "application/json" },
  });
  return (await response.json()).url;
}

test("four devices join by seat links, start by themselves, and finish a board", async () => {
  const link = await makeTable();
  const players = [];
  for (const seat of ["west", "NORTH", "3", "East"])
    players.push(
      await openDevice(`${link}?seat=${seat}`, {
        name: `P ${seat}`,
        screen: seat === "3" ? PHONE : LANDSCAPE,
      }),
    );
  await expect
    .poll(() => players.map(({ state }) => state?.phase))
    .toEqual(Array(4).fill("playing"));
  expect(players.map(({ state }) => state.seat)).toEqual([3, 0, 2, 1]);
  await Promise.all(players.map((player) => playWithScene(player)));
  for (const { page, errors } of players) {
    await page.getByText(/The last board is over|A slam|A blowout/).waitFor();
    await page.getByText("Fair deal").waitFor();
    expect(errors).toEqual([]);
  }
});

test("one browser takes all four seats in four tabs, each of which keeps its own", async () => {
  const link = await makeTable();
  const { context } = await openPage(null);
  const tabs = [];
  for (const [index, seat] of ["North", "East", "South", "West"].entries()) {
    const tab = listen(await context.newPage());
    await tab.page.goto(`${link}?seat=${seat}`);
    await expect.poll(() => tab.state?.seat).toBe(index);
    tabs.push(tab);
  }
  await expect.poll(() => tabs[2].state.phase).toBe("playing");
  const { hand } = tabs[2].state.view;
  tabs[2].state = null;
  await tabs[2].page.reload();
  await expect.poll(() => tabs[2].state?.view.hand).toEqual(hand);
});

test("on a phone all 13 cards can be touched, and one that may not be played says why", async () => {
  const table = await openScripted(server, "broken-ark", {
    seats: 4,
    viewer: 2,
    screen: PHONE,
    arrange: (state) => bid(state, "P P P P"),
  });
  const { page, state } = table;
  const lead = state.hands[1].find((card) => state.hands[2].some((own) => own[1] === card[1]));
  table.move(1, { type: "play", card: lead });
  const legal = state.hands[2].filter((card) => card[1] === lead[1]);
  await expect.poll(() => litSpots(page)).toEqual(legal.map((card) => `card ${card}`).sort());
  const boxes = await page
    .locator('[data-spot^="card"]')
    .evaluateAll((spots) => spots.map((spot) => Math.min(spot.offsetWidth, spot.offsetHeight)));
  expect(boxes.filter((side) => side >= 44)).toHaveLength(13);
  await tap(page, `card ${state.hands[2].find((card) => !legal.includes(card))}`);
  await page.getByText("You must follow suit").waitFor();
  expect(table.received).toEqual([]);
});

test("detention shows each value before it is made, and an only card can play itself", async () => {
  const hands = [["QS", "2H"], ["3H"], ["4H"], ["5H"]];
  const device = { "broken-ark.playsOnlyCard": true };
  const table = await openScripted(server, "broken-ark", {
    seats: 4,
    device,
    arrange: () =>
      start({
        hands: hands.map((hand, seat) =>
          seat ? [...hand, ...BY_SUIT[3].slice(seat, seat + 1)] : hand,
        ),
      }),
  });
  await table.page.getByRole("button", { name: "Detain" }).click();
  await table.page.getByRole("button", { name: "Face down −200" }).waitFor();
  await table.page.getByRole("button", { name: "Face up −400" }).click();
  await expect.poll(() => table.state.detentions).toMatchObject([{ card: "QS", faceUp: true }]);
  for (const seat of [1, 2, 3, 0]) table.move(seat, { type: "pass" });
  for (const seat of [1, 2, 3]) table.move(seat, { type: "play", card: hands[seat][0] });
  await expect.poll(() => table.received.at(-1)).toEqual({ type: "play", card: "2H" });
});

test("passed round one device, no hand is shown until its owner asks", async () => {
  const { page } = await openPage(server.url, { device: { name: "Ann", speed: "instant" } });
  await startPassAndPlay(page, "Broken Ark", ["Bob", "Cy", "Di"]);
  const hands = [];
  for (const name of ["Ann", "Bob"]) {
    await page.getByText(`Pass the device to ${name}`).waitFor();
    expect(await page.locator(".stage").isVisible()).toBe(false);
    await page.getByRole("button", { name: `I am ${name}` }).click();
    await atRest(page);
    hands.push(
      ...(await page
        .locator('[data-spot^="card"]')
        .evaluateAll((spots) => spots.map((spot) => spot.ariaLabel))),
    );
    await page.getByRole("button", { name: "Pass", exact: true }).click();
  }
  expect(new Set(hands).size).toBe(26);
});
