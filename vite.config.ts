import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";

/** Lets the site import a rules page from `docs/` as HTML, so each rulebook is written once. */
const markdown: Plugin = {
  name: "markdown",
  transform: (source, id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(marked.parse(source))};` : null,
};

export default defineConfig({
  root: "web",
  plugins: [markdown],
  worker: { format: "es" },
  build: { outDir: "../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 2000 },
});
