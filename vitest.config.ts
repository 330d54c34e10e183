import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { findBrowser } from "./scripts/browser.ts";
import { messages } from "./scripts/messages/plugin.ts";

// Otherwise Miniflare asks Cloudflare where this computer is.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [messages()],
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{worker,browser}/**"],
          testTimeout: 60_000,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        test: {
          name: "worker",
          include: ["tests/worker/**/*.test.ts"],
          globalSetup: "tests/build.ts",
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          // `npm test` says when these are skipped.
          include: findBrowser() ? ["tests/browser/**/*.test.ts"] : [],
          globalSetup: "tests/build.ts",
          setupFiles: "tests/browser/harness/hooks.ts",
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
