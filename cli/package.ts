/** Where this package's files are, whether it runs from a checkout or from node_modules. */

import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const ROOT = dirname(createRequire(import.meta.url).resolve("tableside/package.json"));

export const BUILT = {
  site: join(ROOT, "dist/web"),
  worker: join(ROOT, "dist/worker/index.js"),
  /** What `wrangler.toml` says, in Miniflare's terms. */
  bindings: join(ROOT, "dist/bindings.json"),
};
