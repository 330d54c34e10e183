/** The built Worker and its Durable Objects in local workerd, with their data on disk. */
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { convertV4MiniflareOptions, Miniflare, type MiniflareOptions } from "miniflare";
import { openDataFolder } from "../data/folder.ts";
import { BUILT } from "../package.ts";
import type { ServeOptions } from "../serve.ts";
import { isLoopback, LOOPBACK, openFront } from "./front.ts";
import { guardWorkerd } from "./kill-workerd.ts";

const newestWorkerd = guardWorkerd();

export interface Runtime {
  port: number;
  /** The process id of workerd. */
  pid: number;
  /** Where a debugger connects, if one was asked for. */
  inspector(): Promise<URL>;
  /** Loads the bundle again. */
  reload(): Promise<void>;
  stop(): Promise<void>;
}

interface RuntimeOptions extends ServeOptions {
  inspectorPort?: number;
}

/** The folder of a class's objects, in which the Worker can see which of them exist. */
function filesOf(data: string, objects: "Table" | "Player"): { disk: { path: string } } {
  const path = join(data, "do", `tableside-${objects}`);
  mkdirSync(path, { recursive: true });
  return { disk: { path } };
}

function miniflareOptions(options: RuntimeOptions, bundle: string): MiniflareOptions {
  const { host, port, inspectorPort, data } = options;
  const bindings = JSON.parse(readFileSync(BUILT.bindings, "utf8"));
  return convertV4MiniflareOptions({
    ...bindings,
    // The name is part of every stored object's id: with another, no saved table would open.
    name: "tableside",
    modulesRoot: dirname(bundle),
    modules: [{ type: "ESModule", path: bundle }],
    assets: { ...bindings.assets, directory: BUILT.site },
    serviceBindings: { TABLE_FILES: filesOf(data, "Table"), PLAYER_FILES: filesOf(data, "Player") },
    host,
    port,
    inspectorPort,
    resourcePersistencePath: data,
    // Otherwise Miniflare asks Cloudflare where this computer is.
    cf: false,
    telemetry: { enabled: false },
  });
}

export async function startRuntime(
  options: RuntimeOptions,
  bundle = BUILT.worker,
): Promise<Runtime> {
  const held = await openDataFolder(options.data);
  const exposed = !isLoopback(options.host);
  const local = exposed ? { ...options, host: LOOPBACK, port: 0 } : options;
  const miniflare = new Miniflare(miniflareOptions(local, bundle));
  const port = Number((await miniflare.ready).port || 80);
  const front = exposed ? await openFront(options.host, options.port, port) : null;
  return {
    port: front?.port ?? port,
    pid: newestWorkerd(),
    inspector: async () => new URL("/core:user:tableside", await miniflare.getInspectorURL()),
    reload: () => miniflare.setOptions(miniflareOptions({ ...local, port }, bundle)),
    async stop() {
      front?.[Symbol.dispose]();
      await miniflare.dispose();
      held[Symbol.dispose]();
    },
  };
}
