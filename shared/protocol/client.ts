/** A client's half of the protocol, apart from any socket: hello, numbering, resend and resume. */
import { type Result, refuse } from "#shared/result.ts";
import type { AvatarId } from "./avatars.ts";
import type { ClientFrame, Command, Order } from "./commands.ts";
import { PONG, PROTOCOL, type ServerFrame, type TableFrame } from "./frames.ts";

export interface ClientPorts {
  key: string;
  /** Random, and different for each `TableClient`. */
  client: string;
  /** For a page of the site. */
  build?: string;
  name(): string;
  avatar?(): AvatarId | undefined;
  /** Random bytes, as text, for this device's share of a shuffle. */
  entropy(commitment: string): string;
  /** The table has accepted those bytes. */
  contributed?(commitment: string, bytes: string): void;
  transmit(text: string, answerDue: boolean): void;
  deliver(frame: ServerFrame): void;
}

/** What a socket, or anything in its place, tells its client. */
export interface WireEvents {
  opened(): void;
  closed(): void;
  received(text: string): void;
}

export type Answer = Result<object>;

interface Pending {
  command: Command;
  settle(answer: Answer): void;
}

export class TableClient {
  readonly #ports: ClientPorts;
  /** Only the first is on the wire: a later `n` would hide the refusal of an earlier one. */
  readonly #pending: Pending[] = [];
  #n = 0;
  #open = false;
  #contributedTo: string | null = null;

  constructor(ports: ClientPorts) {
    this.#ports = ports;
  }

  opened(): void {
    const { key, client, build } = this.#ports;
    this.#open = true;
    const look = { name: this.#ports.name(), avatar: this.#ports.avatar?.() };
    this.tell({ type: "hello", protocol: PROTOCOL, key, client, build, ...look });
    this.#transmitFirst();
  }

  closed(): void {
    this.#open = false;
  }

  /** Settles once the table has stored or refused the command, however many sockets that takes. */
  send(order: Order): Promise<Answer> {
    return new Promise((settle) => {
      this.#pending.push({ command: { ...order, n: ++this.#n }, settle });
      if (this.#pending.length === 1) this.#transmitFirst();
    });
  }

  /** Sends a frame that does not matter if it is lost. */
  tell(frame: ClientFrame): void {
    if (this.#open) this.#ports.transmit(JSON.stringify(frame), "n" in frame);
  }

  receive(text: string): void {
    if (text === PONG) return;
    const frame: ServerFrame = JSON.parse(text);
    this.#ports.deliver(frame);
    if (frame.type === "table") this.#contribute(frame);
    else if (frame.type === "error") this.#refused(frame.n, frame.code);
    else if ("ack" in frame) this.#settle(frame.ack, { ok: true });
  }

  #refused(n: number | undefined, code: string): void {
    // An oversized frame is refused unread, so that refusal cannot name it.
    const refused = code === "frame/too-large" ? this.#pending[0]?.command.n : n;
    this.#settle(refused, refuse(code));
  }

  #settle(n: number | undefined, answer: Answer): void {
    if (n === undefined || this.#pending[0]?.command.n !== n) return;
    this.#pending.shift()?.settle(answer);
    this.#transmitFirst();
  }

  #transmitFirst(): void {
    if (this.#pending[0]) this.tell(this.#pending[0].command);
  }

  #contribute({ commitment, you }: TableFrame): void {
    if (you.seat === null) this.#contributedTo = null;
    if (you.seat === null || you.contributed || this.#contributedTo === commitment) return;
    this.#contributedTo = commitment;
    const bytes = this.#ports.entropy(commitment);
    void this.send({ type: "entropy", commitment, bytes }).then(
      ({ ok }) => ok && this.#ports.contributed?.(commitment, bytes),
    );
  }
}
