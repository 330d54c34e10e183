/** `tableside serve`: hosts tables from this computer. */
import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import { ROOT } from "./package.ts";

export interface ServeOptions {
  port: number;
  host: string;
  data: string;
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (host.toLowerCase() === "localhost") return "127.0.0.1";
  if (isIP(host)) return host;
  throw new InvalidArgumentError("Give an IP address of this computer, or 0.0.0.0 for them all.");
}

export function parsePath(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("A path cannot be empty.");
  // `npm start` moves to the checkout first, and says where it was typed.
  const { npm_lifecycle_event, INIT_CWD = "." } = process.env;
  const base = npm_lifecycle_event === "start" ? INIT_CWD : ".";
  return resolve(base, text.replace(/^~(?=$|[/\\])/, homedir()));
}

const DATA_HOME = process.env.XDG_DATA_HOME || join(homedir(), ".local/share");

export const dataOption = (usual = join(DATA_HOME, "tableside")): Option =>
  new Option("--data <folder>", "where tables are kept").argParser(parsePath).default(usual);

/** The options of a local server, which `npm run dev` shares. */
export const serverCommand = (name: string, data?: string): Command =>
  new Command(name)
    .option("--port <number>", "the port to listen on; 0 takes any free one", parsePort, 8787)
    .option("--host <address>", "0.0.0.0 lets your home network join", parseHost, "127.0.0.1")
    .addOption(dataOption(data));

/** A package comes built, and without the build script. */
async function buildCheckout(): Promise<void> {
  const script = join(ROOT, "scripts/build.ts");
  if (existsSync(script)) await (await import(pathToFileURL(script).href)).build();
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  // Being asked to stop is no failure. On exit, workerd is ended and the data folder tidied.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));
  await buildCheckout();
  const { banner, explainFailure } = await import("./serve/messages.ts");
  const { startRuntime } = await import("./serve/runtime.ts");
  const { port } = await startRuntime(options).catch((error: unknown) =>
    command.showHelpAfterError(false).error(`error: ${explainFailure(error, options)}`),
  );
  console.log(banner({ ...options, port }));
}

export const serveCommand = (): Command =>
  serverCommand("serve")
    .description("host tables from this computer, with no Cloudflare account")
    .action(serve);
