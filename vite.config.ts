import { icons } from "@iconify-json/game-icons";
import svgpath from "svgpath";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { messages } from "./scripts/messages/plugin.ts";
import { eagerChunks, pageOutput, workerOutput } from "./scripts/site/chunks.ts";
import { covers } from "./scripts/site/covers.ts";
import { early } from "./scripts/site/early.ts";
import { font } from "./scripts/site/font.ts";
import { phaser } from "./scripts/site/phaser.ts";
import { preloads } from "./scripts/site/preloads.ts";
import { rulebooks } from "./scripts/site/rulebooks.ts";
import { COLOURS, FONT } from "./web/ui/tokens.ts";

function iconPath(name: string, decimals: number): string {
  const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? "")?.[1];
  if (!path) throw new Error(`The game-icons set has no "${name}".`);
  return svgpath(path).round(decimals).toString();
}

/** In an `.icons.json` file, each name from the game-icons set becomes that icon's SVG path. */
const gameIcons: Plugin = {
  name: "game-icons",
  enforce: "pre",
  transform: {
    filter: { id: /\.icons\.json$/ },
    handler(source, id) {
      // An icon is 512 wide, and its digits are its weight. Only one that fills a card needs tenths.
      const decimals = id.includes("/pictures/") ? 1 : 0;
      const paths = JSON.parse(source, (key, value) => (key ? iconPath(value, decimals) : value));
      return JSON.stringify(paths);
    },
  },
};

const TOKENS = "virtual:tokens.css";
const variables = Object.entries({ ...COLOURS, font: FONT }).map(
  ([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}: ${value};`,
);

/** Gives CSS the tokens that Phaser uses, at build time so that the first paint has them. */
const tokens: Plugin = {
  name: "tokens",
  resolveId: (id) => (id === TOKENS ? `\0${TOKENS}` : null),
  load: (id) => (id === `\0${TOKENS}` ? `:root { ${variables.join(" ")} }` : null),
};

/** Names the build that the server has, for open pages to compare with their own. */
const buildName: Plugin = {
  name: "build-name",
  generateBundle(_, bundle) {
    const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    const source = JSON.stringify({ build: `/${entry?.fileName}` });
    this.emitFile({ type: "asset", fileName: "build.json", source });
  },
};

/** The oldest that have Popover. The README and `index.html` name them to people. */
const BROWSERS = ["chrome114", "edge114", "firefox125", "safari17", "ios17"];

const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: ".",
  filename: "sw.ts",
  injectRegister: false,
  integration: {
    configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: "warn" }),
  },
  injectManifest: { globPatterns: ["**/*.{html,js,css,svg,woff2}"], rollupFormat: "iife" },
  manifest: {
    name: "Tableside",
    short_name: "Tableside",
    description: "Table games for friends, from one link.",
    display: "standalone",
    theme_color: COLOURS.ink,
    background_color: COLOURS.ink,
    icons: [
      ...[192, 512].map((size) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
      })),
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export default defineConfig({
  root: "web",
  plugins: [
    messages(),
    rulebooks,
    gameIcons,
    covers(),
    font,
    phaser,
    tokens,
    buildName,
    early(),
    preloads,
    eagerChunks,
    offline,
  ],
  worker: {
    format: "es",
    rolldownOptions: { output: workerOutput },
  },
  build: {
    target: BROWSERS,
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      preserveEntrySignatures: false,
      experimental: { onDemandWrapping: true },
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: pageOutput,
    },
  },
});
