/** Runs a module on a Node that is new enough. Everything in `bin/` must itself run on an old one. */
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { constants, homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { installMissing } from "./install.js";
import { stopWithParent } from "./stop-with-parent.js";

const NODE = 24;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function cachedNode() {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tableside");
  // Each download has its own folder and is named here last, so a broken one is never used.
  const pointer = join(cache, `node${NODE}.path`);
  const known = existsSync(pointer) && readFileSync(pointer, "utf8");
  if (known && existsSync(known)) return known;

  const need = `Tableside needs Node ${NODE} or newer, and this is Node ${process.versions.node}.`;
  const advice = `Install Node ${NODE} from https://nodejs.org and run this again.`;
  if (spawnSync("micromamba", ["--version"]).status !== 0) fail(`${need}\n${advice}`);
  const folder = join(cache, `node${NODE}-${randomBytes(4).toString("hex")}`);
  console.error(`${need}\nGetting Node ${NODE} from conda-forge with micromamba, into ${folder}`);
  mkdirSync(cache, { recursive: true });
  const create = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"];
  const { status } = spawnSync("micromamba", [...create, `nodejs=${NODE}`], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  if (status !== 0) fail(`micromamba could not get it. ${advice}`);
  const node = join(folder, process.platform === "win32" ? "node.exe" : "bin/node");
  writeFileSync(pointer, node);
  return node;
}

function relaunch(node) {
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  process.env.TABLESIDE_PARENT = String(process.pid);
  const child = spawn(node, process.argv.slice(1), { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("error", (error) => fail(`Cannot run ${node}: ${error.message}`));
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

export function launch(module, { install }) {
  stopWithParent();
  if (Number.parseInt(process.versions.node, 10) < NODE) relaunch(cachedNode());
  else if (install && !installMissing()) fail("npm could not install the dependencies.");
  else import(module.href);
}
