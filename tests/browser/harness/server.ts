import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { closeLater } from "./cleanup.ts";

const BIN = fileURLToPath(new URL("../../../bin/tableside.js", import.meta.url));

export interface Server {
  /** Such as `http://127.0.0.1:41234`, with no slash at the end. */
  url: string;
  data: string;
  /** `kill -9` of the server's whole process group. */
  kill(): Promise<void>;
  /** Starts again on the same port and data, after a `kill` if it is still running. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** Resolves with the link that a starting server prints. */
export function linkFrom(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = "";
    child.stdout?.on("data", (chunk) => {
      output += chunk;
      const link = /ready at (\S+)\n/.exec(output)?.[1];
      if (link) resolve(link);
    });
    child.once("exit", () => reject(new Error(`The server did not start.\n${output}`)));
  });
}

/** Runs `tableside serve`, which first builds whatever has changed. */
export async function startServer({ port = 0 } = {}): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "tableside-"));
  const data = join(folder, "data");
  let child: ChildProcess;

  function start(on: number | string): Promise<string> {
    child = spawn(process.execPath, [BIN, "serve", "--port", String(on), "--data", data], {
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
      // The server then stops by itself if this process dies, and leaves no files elsewhere.
      env: { ...process.env, TABLESIDE_PARENT: String(process.pid), TMPDIR: folder },
    });
    return linkFrom(child);
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, "exit");
    process.kill(process.platform === "win32" ? child.pid : -child.pid, signal);
    await exited;
  }

  closeLater(async () => {
    await end("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const url = await start(port);
  return {
    url,
    data,
    kill: () => end("SIGKILL"),
    stop: () => end("SIGTERM"),
    async restart() {
      await end("SIGKILL");
      await start(new URL(url).port);
    },
  };
}
