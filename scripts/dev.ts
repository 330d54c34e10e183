/** `npm run dev`: Vite serves the site with hot reloading, and passes the API on to local workerd. */
import { join } from "node:path";
import * as esbuild from "esbuild";
import { createServer } from "vite";
import { ROOT } from "#cli/package.ts";
import { banner, explainFailure } from "#cli/serve/messages.ts";
import { type Runtime, startRuntime } from "#cli/serve/runtime.ts";
import { type ServeOptions, serverCommand } from "#cli/serve.ts";
import { buildBindings, workerBundle } from "./build.ts";

const BUNDLE = join(ROOT, "dist/dev/worker.js");

async function watchWorker(data: string): Promise<Runtime> {
  let runtime: Runtime | undefined;
  const reload: esbuild.Plugin = {
    name: "reload",
    setup: (build) =>
      build.onEnd(async ({ errors }) => {
        if (errors.length === 0) await runtime?.reload();
      }),
  };
  const bundler = await esbuild.context({
    ...workerBundle("worker/index.ts", BUNDLE),
    plugins: [reload],
  });
  await Promise.all([bundler.rebuild(), buildBindings()]);
  runtime = await startRuntime({ host: "127.0.0.1", port: 0, data }, BUNDLE);
  // While it is watching, esbuild's process would outlive this one.
  process.once("exit", () => void esbuild.stop());
  await bundler.watch();
  return runtime;
}

async function develop(options: ServeOptions): Promise<void> {
  const runtime = await watchWorker(options.data);
  const vite = await createServer({
    configFile: join(ROOT, "vite.config.ts"),
    root: join(ROOT, "web"),
    // Vite's scan for dependencies does not read the JSX setting in tsconfig.json.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
    server: {
      host: options.host,
      port: options.port,
      strictPort: true,
      proxy: { "/api/": { target: `http://127.0.0.1:${runtime.port}`, ws: true } },
    },
  });
  await vite.listen();
  const address = vite.httpServer?.address();
  const port = address && typeof address === "object" ? address.port : options.port;
  console.log(banner({ ...options, port }));
}

const command = serverCommand("npm run dev --", join(ROOT, ".data")).parse();
const options = command.opts<ServeOptions>();
await develop(options).catch((error: unknown) =>
  command.error(`error: ${explainFailure(error, options)}`),
);
