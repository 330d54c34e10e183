/** Keeps workerd from outliving this process, even when this process gets `kill -9`. */
import { ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/** Reads process ids, negated once they have ended, and kills the rest when its input closes. */
const KILLER = `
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
  let newest: ChildProcess | undefined;
  // Ahead of whatever else happens at exit, which may need workerd's files.
  process.prependListener("exit", () => newest?.kill("SIGKILL"));
  const killer = spawn(process.execPath, ["--eval", KILLER], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  killer.unref();
  // Ctrl-C reaches the whole group, so the killer may be gone first.
  killer.stdin.on("error", () => {});
  subscribe("child_process", (message) => {
    const child = Object(message).process;
    if (!(child instanceof ChildProcess)) return;
    child.once("spawn", () => {
      const { pid } = child;
      if (!pid || !basename(child.spawnfile).startsWith("workerd")) return;
      killer.stdin.write(`${pid}\n`);
      child.once("exit", () => killer.stdin.write(`-${pid}\n`));
      newest = child;
    });
  });
  return () => newest?.pid ?? 0;
}
