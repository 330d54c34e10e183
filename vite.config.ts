import { fileURLToPath } from "node:url";
import { icons } from "@iconify-json/game-icons";
import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { languages } from "./scripts/messages/catalogues.ts";
import { messages } from "./scripts/messages/plugin.ts";
import { COLOURS, FONT } from "./web/ui/tokens.ts";

/** A rulebook also gives the API's names, as in "Wolfpack (`wolfpack`)", and a sentence on them. */
const FOR_PROGRAMMERS = / ?\(`\w+`\)|\sThe\snames\sin\s`code`[^.]*\./g;

const rulesHtml = (source: string): string =>
  marked
    .parse(source.replace(FOR_PROGRAMMERS, ""), { async: false })
    // A table's empty corner heads nothing, and a screen reader should not be told that it does.
    .replaceAll("<th></th>", "<td></td>");

/** Lets the site import a rules page from `docs/` as HTML, so each rulebook is written once. */
const markdown: Plugin = {
  name: "markdown",
  transform: (source, id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(rulesHtml(source))};` : null,
};

function iconPath(name: string): string {
  const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? "")?.[1];
  if (!path) throw new Error(`The game-icons set has no "${name}".`);
  return path;
}

/** In an `.icons.json` file, each name from the game-icons set becomes that icon's SVG path. */
const gameIcons: Plugin = {
  name: "game-icons",
  enforce: "pre",
  transform: (source, id) =>
    id.endsWith(".icons.json")
      ? JSON.stringify(JSON.parse(source, (key, value) => (key ? iconPath(value) : value)))
      : null,
};

const PHASER_CORE = fileURLToPath(
  new URL("src/phaser-core.js", import.meta.resolve("phaser/package.json")),
);

/**
 * The tables draw pictures on a 2D canvas and need no more of Phaser, so they use its core build, with
 * the switches set as its own build sets them.
 */
const phaser: Plugin = {
  name: "phaser",
  enforce: "pre",
  resolveId: (id) => (id === "phaser" ? PHASER_CORE : null),
  transform: (source, id) =>
    /phaser.src/.test(id)
      ? source
          .replaceAll("typeof CANVAS_RENDERER", "true")
          .replace(/typeof (WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND)/g, "false")
          .replace("global.Phaser = Phaser;", "")
      : null,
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

const KIT = [
  ...["/lucide-static/", "/web/ui/", "/web/games/index", "/web/games/setup", "/web/room/preload"],
  ...["/web/connection/api", "/web/connection/connection"],
  ...["/shared/result", "/shared/cards/", "/shared/protocol/errors", "/shared/protocol/table-id"],
];

type Graph = { getModuleInfo(id: string): { importers: readonly string[] } | null };

/** Whether the home page imports a module before it can be drawn. */
function isOnFirstPage(id: string, graph: Graph): boolean {
  const users = new Set([id]);
  for (const user of users)
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users].some((user) => /\b(main|Home)\.tsx$/.test(user));
}

/**
 * Left alone, each small module that two pages share is a request of its own, and a home network's
 * HTTP/1.1 makes only six at a time.
 */
const groups = [
  {
    debugName: "first",
    name: (id: string, graph: Graph) => (isOnFirstPage(id, graph) ? "first" : null),
    minShareCount: 2,
  },
  // These speak as they load, so they load after the translations, and "first" must not import them.
  { name: "text", test: /shared.text.site\W/ },
  {
    name: "kit",
    test: (id: string) => KIT.some((part) => id.replaceAll("\\", "/").includes(part)),
    minShareCount: 2,
  },
];

/**
 * WebKit runs a worker's first file a second time if another file imports it, and a table would then
 * answer everything twice. So that file keeps nothing that a game's rules could need.
 */
const workerGroups = [
  {
    name: "machine",
    tags: ["$initial" as const],
    test: (id: string) => !id.endsWith(".worker.ts"),
  },
];

/** The service worker tells another language's files by their names, and keeps only its user's. */
function chunkFileNames({ moduleIds }: { moduleIds: string[] }): string {
  const language = languages().find((each) =>
    moduleIds.some((id) => id.split(/[\\/]/).includes(each) && !id.endsWith("?language")),
  );
  return `assets/${language ? `language-${language}.` : "[name]-"}[hash].js`;
}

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
  plugins: [messages(), markdown, gameIcons, phaser, tokens, buildName, offline],
  worker: {
    format: "es",
    rolldownOptions: { output: { codeSplitting: { groups: workerGroups } } },
  },
  build: {
    target: BROWSERS,
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { chunkFileNames, codeSplitting: { groups } },
    },
  },
});
