import { beforeAll, expect, test } from "vitest";
import { position } from "#tests/games/last-light/positions.ts";
import { PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

async function endAs(ending: string, screen = PHONE) {
  const table = await openScripted(server, "last-light", {
    seats: 1,
    screen,
    arrange: () => position(),
  });
  table.state.ending = ending;
  table.sendState();
  const { page } = table;
  return { page, closing: page.getByRole("dialog"), confetti: page.locator(".confetti") };
}

test("a win is celebrated once, and the celebration stops by itself", async () => {
  const { page, closing, confetti } = await endAs("won");
  await confetti.waitFor();
  await confetti.waitFor({ state: "detached" });
  const reopen = async () => {
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Result", exact: true }).click();
  };
  for (const comeBack of [reopen, () => page.reload()]) {
    await comeBack();
    await closing.waitFor();
    expect(await confetti.count()).toBe(0);
  }
});

test.each([
  ["a loss", "light", PHONE],
  ["a win with reduced motion", "won", { ...PHONE, reducedMotion: "reduce" }],
])("%s has no confetti", async (_, ending, screen) => {
  const { closing, confetti } = await endAs(ending, screen);
  await closing.waitFor();
  expect(await confetti.count()).toBe(0);
});
