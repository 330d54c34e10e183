import { beforeAll, describe, expect, test } from "vitest";
import { face, grid, midHole, one, openMidHole, PLAIN } from "./golf-scripts.ts";
import { DESKTOP, LANDSCAPE, type Server, startServer } from "./harness.ts";
import { atRest, namesSeen, seen, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
const open = (grids: string[], more = {}) => openMidHole(server, grids, more);

const marks = async (page) =>
  Object.fromEntries((await seen(page, /^mark/)).map(({ name, shows }) => [name, shows]));

/** Each mark touches the two cards of its column, and covers no card at all. */
async function expectMarksInPlace(page) {
  const all = await seen(page, /^(mark|card) \d \d$/);
  const cards = all.filter(({ name }) => name.startsWith("card"));
  for (const mark of all.filter(({ name }) => name.startsWith("mark"))) {
    const [, seat, column] = mark.name.split(" ");
    const [upper, lower] = [0, 3].map((row) =>
      cards.find(({ name }) => name === `card ${seat} ${Number(column) + row}`),
    );
    expect(mark.x).toBeCloseTo(upper.x);
    expect(mark.width).toBeCloseTo(upper.width);
    expect(mark.y).toBeCloseTo(upper.y + upper.height);
    expect(mark.y + mark.height).toBeCloseTo(lower.y);
  }
}

/** The canvas's own pixel at a point of the page. */
const pixelAt = (page, point) =>
  page.locator(".stage > canvas").evaluate((canvas, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const at = [x - left, y - top].map((length) => Math.floor(length * devicePixelRatio));
    return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
  }, point);

describe("the pair mark", () => {
  test("marks one pair, several or none, with what each column scores", async () => {
    const table = await open(["7S 4S . 7H . .", PLAIN], {
      options: { negativePairsKeepValue: true },
    });
    const { page } = table;
    const lay = (own: string) => {
      table.state = midHole([own, PLAIN])(table.state);
      table.sendState();
      return expect.poll(() => marks(page));
    };
    expect(await marks(page)).toEqual({ "mark 0 0": "pair 0" });
    const { x, y, width } = await one(page, "mark 0 0");
    expect(await pixelAt(page, { x: x + width * 0.25, y: y + 2 })).toEqual([244, 164, 96, 255]);

    await lay("7S 2S . 7H 2D .").toEqual({ "mark 0 0": "pair 0", "mark 0 1": "pair −4" });
    await expectMarksInPlace(page);
    // Equal values and neighbours in a row are no pairs.
    await lay("TS 8S 8H JH . .").toEqual({});
    expect(table.errors).toEqual([]);
  });

  test("waits for a face-down card to be turned, and then for the celebration", async () => {
    const table = await open([], {
      seats: 2,
      options: { flipAsAction: true },
      arrange: (state) => ({
        ...midHole(["7S 4S . . . .", PLAIN])(state),
        dealt: state.dealt.with(0, grid("7S 4S 5S 7H 6S 8S")),
      }),
    });
    const { page } = table;
    expect(await marks(page)).toEqual({});
    await page.evaluate(() => {
      const { scene } = document.querySelector(".stage").stage;
      window.order = new Set();
      scene.game.events.on("postrender", () => {
        const showing = (name) => scene.children.getByName(name)?.visible;
        if (showing("mark 0 0")) window.order.add("mark");
      });
      scene.events.on("addedtoscene", ({ name }) => window.order.add(name));
    });
    await tap(page, "card 0 3");
    await expect.poll(() => page.evaluate(() => [...window.order])).toEqual(["spark", "mark"]);
    await atRest(page);
    expect(await marks(page)).toEqual({ "mark 0 0": "pair 0" });
    expect(await namesSeen(page, /spark/)).toEqual([]);
  });

  test("comes when a swap forms a pair, and goes when one breaks it", async () => {
    const table = await open(["9S 4S . 5H . .", PLAIN]);
    await tap(table.page, "discards");
    await expect.poll(() => one(table.page, "held")).toBeDefined();
    await tap(table.page, "card 0 3");
    await expect.poll(() => marks(table.page)).toEqual({ "mark 0 0": "pair 0" });
    table.move(1, { type: "take" });
    table.move(1, { type: "swap", position: 1 });
    table.move(0, { type: "draw" });
    table.move(0, { type: "swap", position: 0 });
    await expect.poll(() => face(table.page, "card 0 0")).toBe("KC");
    expect(await marks(table.page)).toEqual({});
  });

  test("is smaller and fainter for opponents, and follows a resize at a table of six", async () => {
    const { page } = await open(Array(6).fill("7S 4S QD 7H . QC"));
    const own = await one(page, "mark 0 0");
    const other = await one(page, "mark 3 0");
    expect(other.width).toBeLessThan(own.width);
    expect(other.alpha).toBeLessThan(own.alpha);
    await expectMarksInPlace(page);
    for (const { viewport } of [LANDSCAPE, DESKTOP]) {
      const before = await one(page, "mark 0 0");
      await page.setViewportSize(viewport);
      await expect.poll(() => one(page, "mark 0 0")).not.toEqual(before);
      await atRest(page);
      expect(await namesSeen(page, /^mark/)).toHaveLength(12);
      await expectMarksInPlace(page);
    }
  });

  test("follows its setting at once, as do the card themes", async () => {
    const { page } = await open(["7S 4S . 7H . .", PLAIN], { device: { "golf.pairMarks": false } });
    const store = (name, value) =>
      page.evaluate(
        ([key, saved]) => {
          localStorage[key] = saved;
          dispatchEvent(new StorageEvent("storage", { key }));
        },
        [`tableside.${name}`, JSON.stringify({ format: 1, value })],
      );
    expect(await marks(page)).toEqual({});
    await store("golf.pairMarks", true);
    expect(await marks(page)).toEqual({ "mark 0 0": "pair 0" });
    await store("cardTheme", "dark");
    await atRest(page);
    const { x, y, width } = await one(page, "card 0 0");
    const [red] = await pixelAt(page, { x: x + width * 0.9, y: y + 12 });
    expect(red).toBeLessThan(80);
  });
});
