/** Puts `web/early.ts` in the HTML, and lets that one inline script through the security policy. */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";
import { ROOT } from "#cli/package.ts";

export function early(): Plugin {
  const entryPoints = [join(ROOT, "web/early.ts")];
  const [built] = buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles;
  const script = built?.text.trim() ?? "";
  const hash = createHash("sha256").update(script).digest("base64");
  return {
    name: "early",
    apply: "build",
    // After a style sheet, it would wait for that. Before the charset, it could hide it.
    transformIndexHtml: (html) =>
      html.replace("<title>", (title) => `<script>${script}</script>${title}`),
    writeBundle({ dir = "" }) {
      const file = join(dir, "_headers");
      const headers = readFileSync(file, "utf8");
      writeFileSync(file, headers.replace("script-src 'self'", `$& 'sha256-${hash}'`));
    },
  };
}
