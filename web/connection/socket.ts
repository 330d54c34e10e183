import type { WireEvents } from "#shared/protocol/client.ts";
import { LiveSocket } from "#shared/protocol/socket.ts";

/** A table's link opens its socket before the scripts have come (`web/early.ts`). */
function takeOrOpen(address: string): WebSocket {
  const early = window.earlySocket;
  window.earlySocket = undefined;
  if (early?.url !== address || early.readyState > WebSocket.OPEN) {
    early?.close();
    return new WebSocket(address);
  }
  // Nobody heard it open. Nothing else was missed: before `hello`, a table speaks only to hang up.
  if (early.readyState === WebSocket.OPEN)
    queueMicrotask(() => early.dispatchEvent(new Event("open")));
  return early;
}

/** A socket to this site's API that tries again at once when the tab, the network or the player is back. */
export class PageSocket extends LiveSocket {
  readonly #listening = new AbortController();

  constructor(path: string, events: WireEvents) {
    super(`${location.origin.replace("http", "ws")}/api${path}`, events, Date.now, takeOrOpen);
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    for (const type of ["online", "offline"]) addEventListener(type, () => this.wake(), { signal });
    addEventListener("pointerdown", () => this.hurry(), { signal });
  }

  override close(): void {
    this.#listening.abort();
    super.close();
  }
}
