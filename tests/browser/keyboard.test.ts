/** Without sight or a pointer. */
import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { SHORT } from "#tests/records/games.ts";
import { openPage, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test.each(Object.keys(games))(
  "%s is finished with only the keyboard and accessible names",
  async (id) => {
    const { title } = games[id];
    const { page, errors } = await openPage(server.url, {
      device: { speed: "instant", botPace: "quick" },
    });
    const press = async (target) => {
      await target.focus({ timeout: 2000 });
      await page.keyboard.press("Enter");
    };
    const tile = page.getByRole("article", { name: title });
    await tile.waitFor();
    if (SHORT[id]) {
      await press(tile.getByRole("button", { name: "Set up on this device" }));
      await page
        .getByRole("radio", {
          name: { golf: "Quick", "oh-hell": /^Short/ }[id] ?? /^One (board|hand)/,
        })
        .press("Space");
      for (let seat = 1; seat < games[id].seating.min; seat++) {
        await press(page.getByRole("button", { name: /Add player/ }).first());
        await page.getByRole("button", { name: "Easy" }).first().press("Enter");
        await expect.poll(() => page.getByText("Easy bot").count()).toBe(seat);
      }
      await page.getByRole("button", { name: "Start" }).press("Enter");
    } else await press(tile.getByRole("button", { name: "Play now" }));
    await page.getByRole("button", { name: "Show the table as text" }).first().press("Enter");

    const text = page.getByRole("region", { name: "The table as text" });
    const dialog = page.getByRole("dialog");
    const random = seeded(1);
    let moves = 0;
    while (true) {
      await page.locator('.table-status[data-due="true"], dialog[open]').first().waitFor();
      const asked = await dialog.isVisible();
      const choices = (asked ? dialog : text).getByRole("button", {
        name: /^(?!Close|Bid [3-7]|Rematch|See the|Copy)/,
        disabled: false,
      });
      const count = await choices.count();
      if (asked && (await dialog.getByRole("button", { name: "Rematch" }).isVisible())) break;
      const cards = text.getByRole("checkbox", { checked: false });
      if (count === 0 && (await cards.count()) > 0) await cards.first().press("Space");
      if (count === 0) await page.waitForTimeout(40);
      // A button that goes as it is reached has been overtaken by the table.
      else
        await press(choices.nth(random.below(count))).then(
          () => moves++,
          () => {},
        );
    }
    expect(moves).toBeGreaterThan(0);
    expect(await page.locator('[role="log"] p').count()).toBeGreaterThan(3);
    expect(errors).toEqual([]);
  },
);
