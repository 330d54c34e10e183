/** Brings a checkout's node_modules up to its lockfile. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const ROOT = new URL("..", import.meta.url);

function packagesIn(lockfile) {
  const url = new URL(lockfile, ROOT);
  return existsSync(url) ? JSON.parse(readFileSync(url, "utf8")).packages : {};
}

/** An npm on an old Node leaves out this platform's binaries without a word, so they count too. */
const isNeeded = (path, { optional, os = [], cpu = [], libc }) =>
  !optional ||
  (os.includes(process.platform) && cpu.includes(process.arch) && !libc && !path.includes("musl"));

/** Returns whether everything is now there. */
export function installMissing() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const complete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) =>
      path === "" || !isNeeded(path, wanted) || installed[path]?.version === wanted.version,
  );
  if (complete) return true;
  console.error("Installing dependencies…");
  // No dependency needs its install script, and ours would start this launcher again.
  const flags = "--no-save --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run";
  const options = { cwd: ROOT, shell: true, stdio: ["ignore", process.stderr, process.stderr] };
  return spawnSync(`npm install ${flags}`, options).status === 0;
}
