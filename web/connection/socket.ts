import type { WireEvents } from "#shared/protocol/client.ts";
import { LiveSocket } from "#shared/protocol/socket.ts";

/** A socket to this site's API that tries again at once when the tab, the network or the player is back. */
export class PageSocket extends LiveSocket {
  readonly #listening = new AbortController();

  constructor(path: string, events: WireEvents) {
    super(`${location.origin.replace("http", "ws")}/api${path}`, events, Date.now);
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
