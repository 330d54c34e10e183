import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { findBrowser } from "./scripts/browser.ts";
import { messages } from "./scripts/messages/plugin.ts";

// Otherwise Miniflare asks Cloudflare where this computer is.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
// Tests start the command line many times, and most of each start is stripping the same types.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "node_modules/.cache/node");

/** These import what only Vite can load, or replace a module or a global. */
const TRANSFORMED = [
  "tests/{text,web}/**/*.test.ts",
  "tests/games/{words,last-light/faces,poker-pool/retuning}.test.ts",
  "tests/{cli/play,protocol/socket}.test.ts",
];

const PATIENT = { testTimeout: 180_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Much of the time goes in waiting, for a server, a bot or an animation.
    maxWorkers: 2 * availableParallelism(),
    projects: [
      {
        test: {
          ...PATIENT,
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{worker,browser}/**", ...TRANSFORMED],
          // Node loads the files itself, once for many tests, and runs a bot several times as fast.
          isolate: false,
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      { plugins: [messages()], test: { ...PATIENT, name: "unit", include: TRANSFORMED } },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        test: {
          name: "worker",
          include: ["tests/worker/**/*.test.ts"],
          globalSetup: "tests/build.ts",
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          // `npm test` says when these are skipped.
          include: findBrowser() ? ["tests/browser/**/*.test.ts"] : [],
          globalSetup: "tests/build.ts",
          setupFiles: "tests/browser/harness/hooks.ts",
          // Files share a browser. Each has its own server.
          isolate: false,
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
