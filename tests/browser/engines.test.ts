/** With SCREENSHOTS=DIR in the environment, it keeps a picture of each game in each engine. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { findFirefox, findWebKitDriver } from "#scripts/browser.ts";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { Search } from "#tests/clumsy/choice.ts";
import { Judge } from "#tests/clumsy/judge.ts";
import { planFor } from "#tests/clumsy/seating.ts";
import { installWitness, type Look } from "#tests/clumsy/witness.ts";
import { fingerprint } from "#tests/games/poker-pool/shots.ts";
import type { Engine } from "./engines/engine.ts";
import { startFirefox } from "./engines/firefox.ts";
import { startWebKit } from "./engines/webkit.ts";
import { beginScope } from "./harness/cleanup.ts";
import { type Server, startServer } from "./harness.ts";

const SHOTS = 2000;

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

/** The next three run in the page. */
function playNow(title) {
  window.thrown = [];
  addEventListener("error", ({ message }) => window.thrown.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.thrown.push(String(reason)));
  console.error = (...parts) => window.thrown.push(parts.join(" "));
  const buttons = document.querySelectorAll(`article[aria-label="${title}"] button`);
  [...buttons].find((button) => button.textContent.includes("Play now")).click();
}

function coloursPainted() {
  const canvas = document.querySelector(".stage > canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

function hurry() {
  localStorage["tableside.speed"] = JSON.stringify({ format: 1, value: "fast" });
  localStorage["tableside.botPace"] = JSON.stringify({ format: 1, value: "quick" });
  localStorage["tableside.coach"] = JSON.stringify({ format: 1, value: false });
}

describe.each([
  { name: "Firefox", program: findFirefox(), start: startFirefox },
  { name: "WebKit", program: findWebKitDriver(), start: startWebKit },
])(
  "$name",
  // After a crash, a test is tried again in an engine of its own.
  { retry: { count: 1, condition: /invalid session id/ } },
  ({ name, program, start }) => {
    // `npm test` says when an engine is absent.
    const run = test.skipIf(!program);
    let shared: Engine;
    let engine: Engine;
    const call = (fn, value?: unknown) =>
      engine.evaluate(`(${fn})(${JSON.stringify(value) ?? ""})`);

    beforeAll(async () => {
      const close = beginScope();
      shared = await start(program);
      return close;
    });

    beforeEach(async ({ task }) => {
      engine = task.result.retryCount ? await start(program) : shared;
      // Never the home page twice running: WebKit's driver may answer before the second has come.
      await engine.open(`${server.url}/icon-192.png`);
      await expect.poll(() => engine.evaluate("location.pathname")).toBe("/icon-192.png");
      await call(hurry);
    });

    run("keeps each game's picture to the top of its tile", async () => {
      await engine.open(server.url);
      const overhangs = () =>
        [...document.querySelectorAll(".tile")].map((tile) => {
          const footOf = (part) => tile.querySelector(part).getBoundingClientRect().bottom;
          return Math.round(Math.abs(footOf("svg:has(image)") - footOf(".tile-head")));
        });
      await expect.poll(() => call(overhangs)).toEqual(Object.keys(games).map(() => 0));
    });

    run.each(Object.keys(games))("plays a turn of %s with the mouse", async (game) => {
      await engine.open(server.url);
      await expect.poll(() => engine.evaluate("!!document.querySelector('article')")).toBe(true);
      await call(installWitness, planFor(game, 1));
      await call(playNow, games[game].title);

      const [judge, search, random] = [new Judge(), new Search(), seeded(1)];
      const refusals = [];
      let look: Look;
      async function glance() {
        look = await engine.evaluate("window.witness.look()");
        judge.read(look.entries);
        refusals.push(...look.entries.filter(({ frame }) => frame?.type === "error"));
        return !judge.awaiting && !look.moving;
      }
      async function asked() {
        const still = await glance();
        // A click on the cloth hurries the bots' turns.
        if (judge.due && look.cloth && !look.due && judge.state.moves > 0)
          await engine.click({ x: Math.round(look.cloth.x + 3), y: Math.round(look.cloth.y + 3) });
        return still && look.due && look.controls.some(({ enabled }) => enabled);
      }

      await expect.poll(asked).toBe(true);
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS) {
        mkdirSync(SCREENSHOTS, { recursive: true });
        writeFileSync(
          join(SCREENSHOTS, `${name}-${game}.png`),
          await engine.screenshot(),
          "base64",
        );
      }

      const { turn } = judge.state;
      while (judge.moves === 0 || (judge.due && judge.state.turn === turn)) {
        expect(refusals).toEqual([]);
        expect(search.tries, "clicks without ending the turn").toBeLessThan(40);
        await expect.poll(asked).toBe(true);
        const control = search.next(random, look.controls);
        if (control?.place) await engine.click(control.place);
        // Any sooner, and the next click would be the tail of a double click.
        await sleep(400);
        await expect.poll(async () => (await glance()) || !judge.awaiting).toBe(true);
      }

      expect(await call(coloursPainted)).toBeGreaterThan(100);
      expect(await engine.evaluate("window.thrown")).toEqual([]);
    });

    run("ends seeded pool shots exactly where Node does", async () => {
      const { outputFiles } = await build({
        entryPoints: ["tests/games/poker-pool/shots.ts"],
        bundle: true,
        write: false,
        globalName: "shots",
      });
      const there = await call(
        `() => { ${outputFiles[0].text}; return shots.fingerprint(${SHOTS}) }`,
      );
      expect(there).toBe(fingerprint(SHOTS));
    });
  },
);
