import { beforeAll, expect, test } from "vitest";
import { midHole, PLAIN } from "./golf-scripts.ts";
import { type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test("Golf for six on a phone writes each player's name and total", async () => {
  const totals = [45, 112, 23, 88, 7, 130];
  const names = ["Wolfgang", "Bartholomew", "Mulligan", "Anastasia", "Christopher", "Marguerite"];
  const { page } = await openScripted(server, "golf", {
    seats: 6,
    players: names.map((name) => ({ name: `${name} Fitzwilliam` })),
    arrange: (state) => ({ ...midHole(Array(6).fill(PLAIN))(state), totals }),
  });
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.written = [];
    prototype.fillText = function (words, ...place) {
      window.written.push(words);
      fillText.call(this, words, ...place);
    };
  });
  await page.setViewportSize({ width: 390, height: 664 });
  await expect
    .poll(() => page.evaluate(() => window.written))
    .toEqual(
      expect.arrayContaining([
        ...totals.map((total) => `Total ${total}`),
        ...names.map((name) => expect.stringContaining(name.slice(0, 6))),
      ]),
    );
});

test("in less room than a scene needs, its controls are reached by scrolling", async () => {
  const screen = { viewport: { width: 320, height: 256 } };
  const { page, received } = await openScripted(server, "broken-ark", { seats: 4, screen });
  const pass = page.getByRole("button", { name: "Pass", exact: true });
  await page.mouse.move(160, 200);
  const isInSight = async () => {
    await page.mouse.wheel(0, 40);
    return pass.evaluate((button) => {
      const { right, bottom } = button.getBoundingClientRect();
      return document.elementFromPoint(right - 8, bottom - 8) === button;
    });
  };
  await expect.poll(isInSight).toBe(true);
  await pass.click();
  await expect.poll(() => received).toEqual([{ type: "pass" }]);
});
