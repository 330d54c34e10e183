import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";
import { COLOURS, FONT } from "./web/ui/tokens.ts";

/** Lets the site import a rules page from `docs/` as HTML, so each rulebook is written once. */
const markdown: Plugin = {
  name: "markdown",
  transform: (source, id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(marked.parse(source))};` : null,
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

export default defineConfig({
  root: "web",
  plugins: [markdown, tokens],
  worker: { format: "es" },
  build: { outDir: "../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 2000 },
});
