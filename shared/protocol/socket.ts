/** A client's socket, for the page, the lobby and the terminal. It notices its death, and comes back. */
import ReconnectingSocket from "partysocket/ws";
import { pauseAfter } from "./backoff.ts";
import type { WireEvents } from "./client.ts";
import { PING, PONG } from "./frames.ts";
import { WAITS } from "./limits.ts";

// Browsers and Node both have these, and `shared` is typed for neither.
declare function setTimeout(act: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** A socket can look open and be dead. It has this long to answer. */
const ANSWER_MS = 3000;
/** A socket that closes sooner than this has not ended the outage. */
const STEADY_MS = 1000;
/** How long tries stay quick after a sign that the network is back. */
const HOPE_MS = 5000;

export class LiveSocket {
  readonly #socket: ReconnectingSocket;
  readonly #now: () => number;
  #downSince: number | undefined;
  #hurriedAt = -Infinity;
  /** When this connection was first heard from. */
  #heardAt = Infinity;
  /** Set while it waits to try again. */
  #endPause: (() => void) | undefined;
  #heartbeat: unknown;
  #overdue: unknown;

  /** `WebSocket` stands in for the platform's own constructor. */
  constructor(address: string, events: WireEvents, now: () => number, WebSocket?: unknown) {
    this.#now = now;
    // partysocket's own pause cannot be cut short, so ours is taken while it asks for the address.
    this.#socket = new ReconnectingSocket(() => this.#pause().then(() => address), [], {
      WebSocket,
      minReconnectionDelay: 0,
      connectionTimeout: 8000,
      // It would flush a queue ahead of `hello`.
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      this.#stopWaiting();
      events.opened();
      this.#probe();
    };
    this.#socket.onmessage = ({ data }: { data: string }) => {
      this.#heardAt = Math.min(this.#heardAt, this.#now());
      this.#stopWaiting();
      if (data !== PONG) events.received(data);
    };
    this.#socket.onclose = () => {
      this.#stopWaiting();
      clearTimeout(this.#heartbeat);
      if (this.#socket.shouldReconnect) events.closed();
    };
  }

  /** With `answerDue`, silence afterwards means that the socket is dead. */
  send(text: string, answerDue = false): void {
    if (this.#socket.send(text) && answerDue) this.#expectAnswer(ANSWER_MS * 2);
  }

  /** Someone is waiting: if it is between tries, it tries now. */
  hurry(): void {
    this.#hurriedAt = this.#now();
    this.#endPause?.();
  }

  /** The device has slept or changed its network, so no connection from before is trusted. */
  wake(): void {
    if (this.#socket.readyState === ReconnectingSocket.OPEN) return this.#probe();
    this.hurry();
    this.#socket.reconnect();
  }

  close(): void {
    this.#socket.close();
    this.#endPause?.();
  }

  async #pause(): Promise<void> {
    const now = this.#now();
    if (now - this.#heardAt >= STEADY_MS) this.#downSince = undefined;
    this.#heardAt = Infinity;
    const first = this.#downSince === undefined;
    this.#downSince ??= now;
    if (first || !this.#socket.shouldReconnect) return;
    const hopeful = now - this.#hurriedAt < HOPE_MS;
    const since = Math.max(this.#downSince, hopeful ? this.#hurriedAt : -Infinity);
    let timer: unknown;
    await new Promise<void>((resolve) => {
      this.#endPause = resolve;
      timer = setTimeout(resolve, pauseAfter(now - since));
    });
    clearTimeout(timer);
    this.#endPause = undefined;
  }

  #probe(): void {
    this.#socket.send(PING);
    this.#expectAnswer(ANSWER_MS);
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.#probe(), WAITS.pingSeconds * 1000);
  }

  #expectAnswer(milliseconds: number): void {
    this.#overdue ??= setTimeout(() => this.#socket.reconnect(), milliseconds);
  }

  #stopWaiting(): void {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }
}
