/** Serves a Worker just as `tableside serve` does, and reads its CPU time and memory. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { startRuntime } from "#cli/serve/runtime.ts";
import { workerBundle } from "#scripts/build.ts";
import { type Heap, snapshotWorker } from "./heap.ts";

/** An idle object sleeps after ten seconds, and workerd takes a few more to notice. */
export const UNTIL_ASLEEP = 15_000;

export interface Host extends AsyncDisposable {
  url: string;
  /** The process id of workerd, and its data folder. */
  pid: number;
  data: string;
  /** Milliseconds of CPU that workerd has used, user and system, to the nearest 10. */
  cpuTime(): number;
  /** It needs a host that is `inspected`. */
  heap(): Promise<Heap>;
}

function cpuTime(pid: number): number {
  if (process.platform === "linux") {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
    return (Number(fields[13]) + Number(fields[14])) * 10;
  }
  const clock = execFileSync("ps", ["-o", "time=", "-p", String(pid)], { encoding: "utf8" });
  return clock.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
}

export async function host(entry: string, { inspected = false } = {}): Promise<Host> {
  const data = mkdtempSync(join(tmpdir(), "tableside-bench-"));
  const bundle = join(data, "worker.js");
  await esbuild.build(workerBundle(entry, bundle));
  const inspectorPort = inspected ? 0 : undefined;
  const runtime = await startRuntime({ host: "127.0.0.1", port: 0, inspectorPort, data }, bundle);
  return {
    url: `http://127.0.0.1:${runtime.port}`,
    pid: runtime.pid,
    data,
    cpuTime: () => cpuTime(runtime.pid),
    heap: async () => snapshotWorker(await runtime.inspector()),
    async [Symbol.asyncDispose]() {
      await runtime.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
