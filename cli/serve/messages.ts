/** What a server prints once it is ready, or when it cannot start. */
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import type { ServeOptions } from "../serve.ts";

/** Home routers hand these out. Container bridges and VPNs mostly use other ranges. */
const isHome = (address: string): number => Number(address.startsWith("192.168."));

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);

function sharedAddresses(host: string, own: string[]): string[] {
  if (host === "0.0.0.0" || host === "::") return own.toSorted((a, b) => isHome(b) - isHome(a));
  return host.startsWith("127.") || host === "::1" ? [] : [host];
}

export function banner({ host, port, data }: ServeOptions, own = ownAddresses()): string {
  const link = (address: string): string =>
    `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const [first, ...others] = sharedAddresses(host, own).map(link);
  const footer = `Tables are kept in ${data}. Press Ctrl-C to stop.`;
  if (first) {
    return [
      `Tableside is ready at ${first}`,
      ...others.map((other) => `It is also at ${other}`),
      "Friends on this network can open that link, or scan this:",
      renderUnicodeCompact(first, { border: 2 }),
      footer,
    ].join("\n");
  }
  const everywhere = host === "0.0.0.0" || host === "::";
  return [
    `Tableside is ready at ${link(everywhere ? "127.0.0.1" : host)}`,
    everywhere
      ? "This computer is on no network, so only it can open that link."
      : "Only this computer can open it. For friends on your network, add --host 0.0.0.0",
    footer,
  ].join("\n");
}

/** Why a server could not start, and what to do about it. */
export function explainFailure(error: unknown, { host, port }: ServeOptions): string {
  if (!(error instanceof Error)) return String(error);
  const code = "code" in error ? error.code : null;
  if (code === "ERR_ADDRESS_IN_USE" || code === "EADDRINUSE") {
    return `Port ${port} is taken. Stop what is using it, or choose another with --port.`;
  }
  if (code === "EADDRNOTAVAIL") {
    return `${host} is not an address of this computer. Use --host 0.0.0.0 for them all.`;
  }
  if (/(bind|listen).*Permission denied/is.test(error.message)) {
    return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
  }
  return error.message;
}
