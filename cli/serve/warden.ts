/** Keeps workerd from outliving this process, even when this process gets `kill -9`. */
import { ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/** Reads process ids, negated once they have ended, and kills the rest when its input closes. */
const WARDEN = `
  const living = new Set();
  require("node:readline").createInterface({ input: process.stdin })
    .on("line", (pid) => (pid > 0 ? living.add(+pid) : living.delete(-pid)))
    .on("close", () => living.forEach((pid) => process.kill(pid, "SIGKILL")));
`;

/**
 * Miniflare does not hand out its child process, but Node announces every one.
 * Returns a function that gives the process id of the newest workerd.
 */
export function guardWorkerd(): () => number {
  let newest = 0;
  const warden = spawn(process.execPath, ["--eval", WARDEN], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  warden.unref();
  // Ctrl-C reaches the whole group, so the warden may be gone first.
  warden.stdin.on("error", () => {});
  subscribe("child_process", (message) => {
    const child = Object(message).process;
    if (!(child instanceof ChildProcess)) return;
    child.once("spawn", () => {
      const { pid } = child;
      if (!pid || !basename(child.spawnfile).startsWith("workerd")) return;
      warden.stdin.write(`${pid}\n`);
      child.once("exit", () => warden.stdin.write(`-${pid}\n`));
      newest = pid;
    });
  });
  return () => newest;
}
