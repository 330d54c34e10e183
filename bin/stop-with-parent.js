/** `kill -9` passes no signal on, so each process looks out for the one that it is working for. */
import { readFileSync } from "node:fs";

/** npm runs a script through `sh -c`, and on Linux that shell stays in between. */
function shellsParent(pid) {
  try {
    return /^\d+ \((?:da)?sh\) \S (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"))?.[1];
  } catch {
    return undefined;
  }
}

const lineage = () => `${process.ppid} ${shellsParent(process.ppid)}`;

/** Only under npm or our own launcher: started from a shell, a server may outlive it on purpose. */
export function stopWithParent() {
  const { TABLESIDE_PARENT, npm_lifecycle_script = "" } = process.env;
  const underNpm = /^["']?(node )?(bin\/|scripts\/run|tableside)/.test(npm_lifecycle_script);
  if (!underNpm && TABLESIDE_PARENT !== String(process.ppid)) return;
  const first = lineage();
  const timer = setInterval(() => {
    if (lineage() === first) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
