import { beforeAll, describe, expect, test } from "vitest";
import { face, one, openMidHole, PLAIN } from "./golf-scripts.ts";
import { LANDSCAPE, PHONE, type Server, startServer } from "./harness.ts";
import { atRest, framesDrawn, passFrames, seen, spot, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
const open = (grids: string[], more = {}) => openMidHole(server, grids, more);

describe("the stage", () => {
  test("is sharp on a dense screen, and draws no frame while nothing moves", async () => {
    const { page } = await open([PLAIN, PLAIN], { screen: { ...PHONE, deviceScaleFactor: 3 } });
    const density = await page.evaluate(() => {
      const { scene } = document.querySelector(".stage").stage;
      const card = scene.children.getByName("card 0 0");
      return [scene.game.canvas.width / innerWidth, card.frame.width / card.box.width];
    });
    expect(density).toEqual([3, 3]);
    await tap(page, "stock");
    await expect.poll(() => face(page, "held")).toBe("KC");
    await atRest(page);
    const before = await framesDrawn(page);
    await passFrames(page, 45);
    expect(await framesDrawn(page)).toBe(before);
  });

  test("grows with the text size, stays sharp, and is touched where it is seen", async () => {
    const { page, received } = await open([PLAIN, PLAIN], {
      screen: { viewport: { width: 1000, height: 800 } },
      device: { textSize: "largest" },
    });
    const sizes = await page.evaluate(() => {
      const { viewport, scene } = document.querySelector(".stage").stage;
      const { canvas } = scene.game;
      const text = getComputedStyle(document.body).fontSize;
      return [text, viewport.value.width, canvas.width, canvas.getBoundingClientRect().width];
    });
    expect(sizes).toEqual(["20px", 800, 1000, 1000]);
    const { x, y, width, height } = await one(page, "card 0 5");
    const { y: top } = await page.locator(".stage").boundingBox();
    const box = await spot(page, "card 0 5").boundingBox();
    expect(box.x + box.width / 2).toBeCloseTo((x + width / 2) * 1.25, -1);
    expect(box.y + box.height / 2 - top).toBeCloseTo((y + height / 2 - top) * 1.25, -1);
    await tap(page, "stock");
    await expect.poll(() => received).toEqual([{ type: "draw" }]);
  });

  test("lays itself out again when the phone turns in the middle of the deal", async () => {
    const table = await open([], {
      seats: 6,
      device: { speed: "slow" },
      arrange: (state) => ({
        ...state,
        phase: "scored",
        grids: state.dealt,
        finisher: 0,
        ready: [0, 1, 2, 3, 4],
        history: [[0, 0, 0, 0, 0, 0]],
      }),
    });
    const { page } = table;
    table.move(5, { type: "ready" });
    await page.waitForFunction(() => document.querySelector(".stage").stage.motion.moving);
    await page.setViewportSize(LANDSCAPE.viewport);
    await atRest(page);
    const cards = await seen(page, /^card \d \d$/);
    expect(cards).toHaveLength(36);
    expect(cards.filter(({ x, y, width, height }) => x + width > 844 || y + height > 390)).toEqual(
      [],
    );
    const { x, y, width, height } = await one(page, "card 0 5");
    expect(await spot(page, "card 0 5").boundingBox()).toEqual({ x, y, width, height });
    await tap(page, "card 0 5");
    await expect.poll(() => table.received).toEqual([{ type: "flip", position: 5 }]);
    expect(table.errors).toEqual([]);
  });

  test("leaves nothing behind after rematches", async () => {
    const table = await open([PLAIN, PLAIN], { device: { speed: "instant" } });
    const { page } = table;
    await page.evaluate(() => {
      window.stages = [];
    });
    for (let game = 2; game <= 5; game++) {
      await page.evaluate(() => {
        window.stages.push(new WeakRef(document.querySelector(".stage").stage.scene.game));
      });
      table.sendTable(undefined, game);
      table.sendState();
      await page.waitForFunction(() => {
        const stage = document.querySelector(".stage")?.stage;
        return Boolean(stage) && stage.scene.game !== window.stages.at(-1).deref();
      });
    }
    const alive = async () => {
      await page.requestGC();
      return page.evaluate(() => window.stages.filter((stage) => stage.deref()).length);
    };
    await expect.poll(alive).toBe(0);
    expect(await page.locator("canvas").count()).toBe(1);
    expect(table.errors).toEqual([]);
  });

  test("opens no audio before the first touch, and then sounds its moves", async () => {
    const { page, context } = await open([PLAIN, PLAIN], { device: { sound: true } });
    const device = await context.newCDPSession(page);
    const nodes: string[] = [];
    device.on("WebAudio.contextCreated", () => nodes.push("context"));
    device.on("WebAudio.audioNodeCreated", ({ node }) => nodes.push(node.nodeType));
    await device.send("WebAudio.enable");
    expect(nodes).toEqual([]);
    await tap(page, "card 0 2");
    await expect.poll(() => nodes).toContain("context");
    await expect.poll(() => tap(page, "card 0 2").then(() => nodes)).toContain("AudioBufferSource");
  });
});
