/** A worker for the next table on this device, started while the page is busy with other things. */
import type { ToLocalTable } from "./local.ts";

let spare: Worker | undefined;

export function startWorker(): Worker {
  if (spare) return spare;
  const worker = new Worker(new URL("./local.worker.ts", import.meta.url), { type: "module" });
  // A file that failed is never fetched again by the same worker.
  worker.onerror = () => {
    worker.terminate();
    spare = undefined;
  };
  spare = worker;
  return worker;
}

export const prepareWorker = (game: string): void =>
  startWorker().postMessage({ prepare: game } satisfies ToLocalTable);

/** Its errors are now the taker's to hear. */
export function takeWorker(): Worker {
  const worker = startWorker();
  spare = undefined;
  return worker;
}
