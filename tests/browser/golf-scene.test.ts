import { beforeAll, describe, expect, test } from "vitest";
import { face, midHole, one, openMidHole, PLAIN } from "./golf-scripts.ts";
import { DESKTOP, type Server, startServer } from "./harness.ts";
import { atRest, litSpots, namesSeen, spot, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
const open = (grids: string[], more = {}) => openMidHole(server, grids, more);

describe("playing", () => {
  test("by touch: what is legal is lit, a refusal says why, and a long press only asks", async () => {
    const table = await open([PLAIN, PLAIN]);
    const { page } = table;
    expect(await namesSeen(page, /glow/)).toEqual(["discards glow", "stock glow"]);
    await tap(page, "card 0 2");
    await page.getByText("a turn starts with the stock or the discard pile").first().waitFor();
    await tap(page, "stock");
    await expect.poll(() => litSpots(page)).toHaveLength(7);

    const { x, y } = await spot(page, "card 0 0").boundingBox();
    const device = await table.context.newCDPSession(page);
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.getByRole("tooltip").getByText("3 of spades: worth 3").waitFor();
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await tap(page, "card 0 4");
    await expect.poll(() => face(page, "card 0 4")).toBe("KC");
    expect(table.received).toEqual([{ type: "draw" }, { type: "swap", position: 4 }]);
    expect(table.errors).toEqual([]);
  });

  test("by mouse: pointing previews a swap, and the pile takes a card back", async () => {
    const table = await open([PLAIN, PLAIN], { screen: DESKTOP });
    const { page } = table;
    await tap(page, "discards");
    await expect.poll(() => face(page, "held")).toBe("9D");
    // The mouse is still on the pile that it clicked, where a tip would only be in the way.
    expect(await page.getByRole("tooltip").count()).toBe(0);
    await spot(page, "card 0 1").hover();
    await expect.poll(() => face(page, "preview")).toBe("9D");
    expect(await page.getByRole("tooltip").textContent()).toContain("add up to 17");
    await tap(page, "discards");
    await expect.poll(() => table.received).toEqual([{ type: "take" }, { type: "putBack" }]);
    expect(await one(page, "preview")).toBeUndefined();
  });

  test("by keyboard: letters, numbers, and arrows with a visible focus", async () => {
    const table = await open([PLAIN, PLAIN], { screen: DESKTOP });
    const { page } = table;
    const turn = async (keys: string[], moves: object[]) => {
      for (const key of keys) {
        await page.keyboard.press(key);
        await atRest(page);
      }
      await expect.poll(() => table.received).toEqual(moves);
      table.received.length = 0;
      table.move(1, { type: "draw" });
      table.move(1, { type: "discard" });
      await expect.poll(() => litSpots(page)).toEqual(["discards", "stock"]);
    };
    await turn(["d", "x"], [{ type: "draw" }, { type: "discard" }]);
    await turn(["T", "3"], [{ type: "take" }, { type: "swap", position: 2 }]);
    await turn(
      ["ArrowDown", "Enter", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"],
      [{ type: "draw" }, { type: "swap", position: 4 }],
    );
    const ring = await spot(page, "card 0 4").evaluate(
      (button) => getComputedStyle(button).outline,
    );
    // A line's width is rounded down to the window's own pixels.
    expect(ring).toMatch(/solid [23]px/);
  });

  test("a touch lifts its card before the table answers, and a double tap counts once", async () => {
    const table = await open([PLAIN, PLAIN]);
    const { page } = table;
    const resting = await one(page, "stock");
    const release = table.hold();
    await tap(page, "stock");
    await tap(page, "stock");
    await atRest(page);
    expect((await one(page, "stock")).width).toBeGreaterThan(resting.width);
    release();
    await expect.poll(() => face(page, "held")).toBe("KC");
    expect(table.received).toEqual([{ type: "draw" }]);
  });

  test("the tally starts with the finisher and ends on the hole's scores", async () => {
    const table = await open([], {
      seats: 3,
      options: { knockBonus: true },
      arrange: (state) => ({
        ...midHole(["AS 3S 4S AH 5S 6S", "KS KH 2S 3H 4H 5H", "8S 8H 8D 9S 9H TD"])(state),
        finisher: 1,
      }),
    });
    const { page } = table;
    await page.evaluate(() => {
      const { scene } = document.querySelector(".stage").stage;
      const bonus = scene.children.getByName("bonus 1");
      const firsts = [0, 1, 2].map((seat) => scene.children.getByName(`value ${seat} 0`));
      window.order = new Set();
      // Watched as they are set, since a slow frame may show several steps at once.
      for (const piece of [bonus, ...firsts]) {
        const { show } = piece;
        piece.show = (art, box) => {
          if (art) window.order.add(`${piece.name}: ${art.key.split(" #")[0]}`);
          return show.call(piece, art, box);
        };
      }
    });
    table.move(0, { type: "draw" });
    table.move(0, { type: "discard" });
    await expect
      .poll(() => page.evaluate(() => [...window.order]))
      .toEqual([
        "value 1 0: pill 0",
        "bonus 1: pill Going-out bonus −5",
        "value 2 0: pill 8",
        "value 0 0: pill 0",
      ]);
    await expect.poll(() => namesSeen(page, /^value/)).toEqual([]);
    const plate = (await one(page, "plate 1")).shows;
    expect(plate).toContain('"score":"5"');
    expect(plate).toContain("finisher");
  });

  test("plates show who is away, who has a stand-in and whose clock runs", async () => {
    const table = await open([PLAIN, PLAIN, PLAIN], { viewer: null });
    const { page } = table;
    table.sendTable([{}, { present: false }, { present: false, standIn: true }]);
    table.sendState({ clocks: [{ seat: 0, left: 600_000, total: 600_000 }] });
    await expect.poll(() => namesSeen(page, /^clock/)).toEqual(["clock 0"]);
    expect((await one(page, "plate 1")).shows).toContain("away");
    expect((await one(page, "plate 2")).shows).toContain("stand-in");
    expect(await litSpots(page)).toEqual([]);
  });

  test("on a shared device the table turns to whoever holds it", async () => {
    const table = await open([PLAIN, PLAIN, PLAIN]);
    const { page } = table;
    const { x, y } = await one(page, "card 0 0");
    table.move(0, { type: "draw" });
    table.viewer = 1;
    table.move(0, { type: "discard" });
    await expect.poll(() => one(page, "card 1 0")).toMatchObject({ x, y });
  });
});
