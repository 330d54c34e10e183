/** Builds `dist/`. Each part is built only when its sources have changed. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import { lock } from "#cli/data/lock.ts";
import { BUILT, ROOT } from "#cli/package.ts";

/** As `wrangler deploy` bundles a Worker. */
export const workerBundle = (entry: string, outfile: string): BuildOptions => ({
  absWorkingDir: ROOT,
  entryPoints: [entry],
  outfile,
  bundle: true,
  format: "esm",
  target: "es2024",
  conditions: ["workerd", "worker", "browser"],
  external: ["cloudflare:*"],
});

function fingerprint(sources: string[]): string {
  const hash = createHash("sha256");
  const patterns = [...sources, "package-lock.json", "scripts/build.ts"];
  const files = globSync(patterns, { cwd: ROOT, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

async function refresh(
  name: string,
  output: string,
  sources: string[],
  make: () => Promise<unknown>,
): Promise<void> {
  const stamps = join(ROOT, "dist/stamps");
  mkdirSync(stamps, { recursive: true });
  // Several servers may start at once from one checkout.
  using _held = await lock(join(stamps, "lock"), 600_000);
  const stamp = join(stamps, name);
  const current = fingerprint(sources);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, current);
}

export const buildSite = (): Promise<void> =>
  refresh(
    "site",
    BUILT.site,
    ["{web,shared,docs,locales,scripts/messages,scripts/site}/**", "vite.config.ts"],
    async () => {
      const vite = [join(ROOT, "node_modules/vite/bin/vite.js"), "build", "--logLevel", "warn"];
      // A test runner sets NODE_ENV to "test", and tests must see the site that players get.
      const env = { ...process.env, NODE_ENV: "production" };
      execFileSync(process.execPath, vite, { cwd: ROOT, env, stdio: ["ignore", 2, 2] });
    },
  );

const buildWorker = (): Promise<void> =>
  refresh("worker", BUILT.worker, ["{worker,shared}/**"], async () => {
    const esbuild = await import("esbuild");
    await esbuild.build(workerBundle("worker/index.ts", BUILT.worker));
  });

/** Read here once, because loading wrangler takes longer than all the rest of a start. */
export const buildBindings = (): Promise<void> =>
  refresh("bindings", BUILT.bindings, ["wrangler.toml"], async () => {
    const wrangler = await import("wrangler");
    mkdirSync(BUILT.site, { recursive: true });
    const { workerOptions } = wrangler.unstable_getMiniflareWorkerOptions(
      join(ROOT, "wrangler.toml"),
    );
    const { compatibilityDate, durableObjects, ratelimits } = workerOptions;
    // This flag would strip the header that stops Miniflare's own front Worker from compressing.
    const compatibilityFlags = [workerOptions.compatibilityFlags]
      .flat()
      .filter((flag) => flag !== "no_web_socket_compression");
    const assets = Object.assign({}, workerOptions.assets, { directory: undefined });
    const bindings = { compatibilityDate, compatibilityFlags, durableObjects, ratelimits, assets };
    writeFileSync(BUILT.bindings, JSON.stringify(bindings, null, 2));
  });

/** All that `tableside serve` needs. */
export async function build(): Promise<void> {
  // Bundling runs no code, and a wrong number must stop the build, not the server that it makes.
  await import("#shared/games/poker-pool/tuning.ts");
  await buildSite();
  await buildWorker();
  await buildBindings();
}

/** The command line as a package holds it. Each command stays a chunk of its own. */
export async function buildCli(): Promise<void> {
  const esbuild = await import("esbuild");
  const outdir = join(ROOT, "dist/cli");
  rmSync(outdir, { recursive: true, force: true });
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["cli/main.ts"],
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
}
