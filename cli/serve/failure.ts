import type { ServeOptions } from "../serve.ts";
import { LockedError } from "./lock.ts";

/** Why a server could not start, and what to do about it. */
export function explainFailure(error: unknown, { host, port, data }: ServeOptions): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof LockedError) {
    return `Another Tableside is using ${data}. Stop it, or choose another folder with --data.`;
  }
  const code = "code" in error ? error.code : null;
  if (code === "ERR_ADDRESS_IN_USE" || code === "EADDRINUSE") {
    return `Port ${port} is taken. Stop what is using it, or choose another with --port.`;
  }
  if (code === "EADDRNOTAVAIL") {
    return `${host} is not an address of this computer. Use --host 0.0.0.0 for them all.`;
  }
  if (/bind.*Permission denied/s.test(error.message)) {
    return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
  }
  if (("syscall" in error && error.syscall === "mkdir") || code === "ERR_SQLITE_ERROR") {
    return `Tables cannot be kept in ${data} (${error.message}). Choose another with --data.`;
  }
  return error.message;
}
