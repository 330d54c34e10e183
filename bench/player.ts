/** A person at a table, over a real socket that reconnects, with the client that the site uses. */
import { EventEmitter, once } from "node:events";
import { nanoid } from "nanoid";
import ReconnectingWebSocket from "partysocket/ws";
import { TableClient } from "../shared/protocol/client.ts";
import type { Order } from "../shared/protocol/commands.ts";
import { PING, RECONNECTION, type StateFrame, type TableFrame } from "../shared/protocol/frames.ts";

/** How long a silent table is waited for. */
const PATIENCE = 60_000;

export const socketUrl = (origin: string, id: string): string =>
  `${origin.replace("http", "ws")}/api/tables/${id}/socket`;

export class Player {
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
  readonly #socket: ReconnectingWebSocket;
  readonly #frames = new EventEmitter();

  constructor(origin: string, id: string, name: string, key = nanoid(32)) {
    this.#socket = new ReconnectingWebSocket(socketUrl(origin, id), [], RECONNECTION);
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
    this.#socket.onopen = () => this.client.opened();
    this.#socket.onclose = () => {
      this.state = null;
      this.client.closed();
    };
    this.#socket.onmessage = ({ data }) => {
      arrivedAt = performance.now();
      this.bytesReceived += Buffer.byteLength(data);
      this.client.receive(data);
      this.#frames.emit("frame");
    };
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
    this.#socket.close();
  }
}
