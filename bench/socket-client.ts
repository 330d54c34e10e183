/** A person at a table, over a real socket that reconnects, with the client that the site uses. */
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import { TableClient, type WireEvents } from "#shared/protocol/client.ts";
import type { Order } from "#shared/protocol/commands.ts";
import { PING, type StateFrame, type TableFrame } from "#shared/protocol/frames.ts";
import { LiveSocket } from "#shared/protocol/socket.ts";

/** How long a silent table is waited for. */
const PATIENCE = 60_000;

export const socketUrl = (origin: string, id: string): string =>
  `${origin.replace("http", "ws")}/api/tables/${id}/socket`;

export class SocketClient {
  /** Null while the socket is down, and until the table has answered its hello. */
  state: StateFrame | null = null;
  table: TableFrame | null = null;
  bytesReceived = 0;
  /** When the newest acknowledgement arrived, by `performance.now()`. */
  confirmedAt = 0;
  /** The newest numbered frame that went out. */
  lastCommand = "";
  onState: (state: StateFrame) => void = () => {};
  readonly key: string;
  readonly client: TableClient;
  readonly #socket: LiveSocket;
  readonly #frames = new EventEmitter();

  constructor(origin: string, id: string, name: string, key = nanoid(32)) {
    this.key = key;
    let arrivedAt = 0;
    this.client = new TableClient({
      key,
      client: nanoid(),
      name: () => name,
      entropy: () => nanoid(32),
      transmit: (text, numbered) => {
        if (numbered) this.lastCommand = text;
        this.#socket.send(text);
      },
      deliver: (frame) => {
        if (frame.type === "state") {
          this.state = frame;
          this.onState(frame);
        }
        if (frame.type === "table") this.table = frame;
        if ("ack" in frame) this.confirmedAt = arrivedAt;
      },
    });
    const events: WireEvents = {
      opened: () => this.client.opened(),
      closed: () => {
        this.state = null;
        this.client.closed();
      },
      received: (text) => {
        arrivedAt = performance.now();
        this.bytesReceived += Buffer.byteLength(text);
        this.client.receive(text);
        this.#frames.emit("frame");
      },
    };
    this.#socket = new LiveSocket(socketUrl(origin, id), events, Date.now);
  }

  /** Waits for a state that passes the check. */
  async until(check: (state: StateFrame) => boolean = () => true): Promise<StateFrame> {
    while (!this.state || !check(this.state)) {
      await once(this.#frames, "frame", { signal: AbortSignal.timeout(PATIENCE) });
    }
    return this.state;
  }

  /** Sends a command that the table must accept. */
  async order(order: Order): Promise<void> {
    const answer = await this.client.send(order);
    if (!answer.ok && answer.error.code === "frame/too-fast") {
      // Game after game at a machine's pace is more than one address may write.
      await sleep(1000);
      return this.order(order);
    }
    if (!answer.ok) throw new Error(`The table refused "${order.type}": ${answer.error.code}`);
  }

  /** Sends an earlier frame again, as a client that missed its answer would. */
  repeat(frame: string): void {
    if (this.state) this.#socket.send(frame);
  }

  ping(): void {
    this.#socket.send(PING);
  }

  close(): void {
    this.state = null;
    this.#socket.close();
  }
}
