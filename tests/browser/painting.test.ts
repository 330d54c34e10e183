import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { anyRoom, type LayoutKit, USUAL_ROOMS } from "#tests/games/layouts.ts";
import { sceneSize } from "#web/stage/least.ts";
import config from "../../vite.config.ts";
import { openPage, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

/** A script that leaves a game's layout kit in `window.kit`. */
async function bundle(entry: string): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": JSON.stringify("production") },
    plugins: config.plugins.filter(({ name }) => ["messages", "game-icons"].includes(name)),
    build: { write: false, lib: { entry, name: "kit", formats: ["iife"] } },
  });
  return `${output[0].code}; window.kit = kit; null`;
}

/** The narrowest, shortest, flattest and tallest cards are where painting goes wrong. */
async function cardSizes(kit: LayoutKit) {
  const sizesIn = (rooms) =>
    rooms.flatMap((room) =>
      kit.tables.flatMap((table) => kit.cards(sceneSize(room, kit.least), table)),
    );
  const all = sizesIn([...kit.least, ...(await fc.sample(anyRoom, { seed: 1, numRuns: 150 }))]);
  const measures = [({ width }) => width, ({ height }) => height, (s) => s.height / s.width];
  const extremes = measures.flatMap((measure) => {
    const sorted = all.toSorted((a, b) => measure(a) - measure(b));
    return [sorted[0], sorted.at(-1)];
  });
  const named = [...extremes, ...sizesIn(Object.values(USUAL_ROOMS))].map(
    ({ width, height }) => `${Math.round(width)}x${Math.round(height)}`,
  );
  return [...new Set(named)].map((name) => name.split("x").map(Number));
}

/** Runs in the page. Gives each picture that throws, stays blank or writes off its card. */
async function paintAll(sizes: number[][]): Promise<string[]> {
  const pictures = await window.kit.pictures();
  const faults = pictures.length > 0 ? [] : ["There are no pictures"];
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  const fillText = pen.fillText.bind(pen);
  pen.fillText = (words, x, y, ...rest) => {
    const top = y - pen.measureText(words).actualBoundingBoxAscent;
    const ends = [top, y].map((end) => pen.getTransform().transformPoint({ x, y: end }).y);
    if (ends.some((end) => end < 0 || end > canvas.height))
      throw new Error(`"${words}" is cut off`);
    fillText(words, x, y, ...rest);
  };
  for (const [width, height] of sizes) {
    for (const art of pictures) {
      Object.assign(canvas, { width, height });
      try {
        art.paint(pen, width, height);
        if (pen.getImageData(width >> 1, height >> 1, 1, 1).data[3] === 0) throw new Error("Blank");
      } catch (fault) {
        faults.push(`${art.key} at ${width}x${height}: ${fault.message}`);
      }
    }
  }
  return faults;
}

test.each(Object.keys(games))(
  "every card of %s paints at the sizes that its layout gives",
  async (id) => {
    const entry = fileURLToPath(new URL(`../games/${id}/layout.ts`, import.meta.url));
    const kit: LayoutKit = (await import(entry)).default;
    // The home page has loaded the font that the cards are written in.
    const { page } = await openPage(server.url);
    await page.getByRole("article").first().waitFor();
    await page.evaluate(() => document.fonts.ready.then(() => null));
    await page.evaluate(await bundle(entry));
    expect(await page.evaluate(paintAll, await cardSizes(kit))).toEqual([]);
  },
);
