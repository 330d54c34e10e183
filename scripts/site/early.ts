/**
 * Puts `web/early.ts` and the first style sheet in the HTML, where they arrive while the line is
 * otherwise idle, and lets those two through the security policy.
 */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";
import { ROOT } from "#cli/package.ts";

const FIRST_SHEET = /^assets\/web-[\w-]+\.css$/;

const allowed = (source: string): string =>
  `'self' 'sha256-${createHash("sha256").update(source).digest("base64")}'`;

export function early(): Plugin {
  const entryPoints = [join(ROOT, "web/early.ts")];
  const [built] = buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles;
  const script = built?.text.trim() ?? "";
  let style = "";
  return {
    name: "early",
    apply: "build",
    generateBundle(_, bundle) {
      const sheet = Object.values(bundle).find(({ fileName }) => FIRST_SHEET.test(fileName));
      if (sheet?.type !== "asset") throw new Error("The first page has no style sheet.");
      style = String(sheet.source).trim();
      delete bundle[sheet.fileName];
      for (const file of Object.values(bundle))
        file.viteMetadata?.importedCss.delete(sheet.fileName);
    },
    transformIndexHtml: {
      order: "post",
      // Before the charset, they could hide it.
      handler: (html) =>
        html.replace(
          "<title>",
          (title) => `<script>${script}</script><style>${style}</style>${title}`,
        ),
    },
    writeBundle({ dir = "" }) {
      const file = join(dir, "_headers");
      const policy = `script-src ${allowed(script)}; style-src ${allowed(style)}`;
      writeFileSync(file, readFileSync(file, "utf8").replace("script-src 'self'", policy));
    },
  };
}
