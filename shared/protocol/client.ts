/** A client's half of the protocol, apart from any socket: hello, numbering, resend and resume. */
import { type Result, refuse } from "#shared/result.ts";
import type { AvatarId } from "./avatars.ts";
import type { ClientFrame, Command, Order, Share } from "./commands.ts";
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

/** Each accepts a game, and the table stores a share of its shuffle in the same write. */
const SHARING: readonly Order["type"][] = ["sit", "join", "rematch", "start"];

export class TableClient {
  readonly #ports: ClientPorts;
  /** Only the first is on the wire: a later `n` would hide the refusal of an earlier one. */
  readonly #pending: Pending[] = [];
  #n = 0;
  #open = false;
  #table: TableFrame | undefined;
  #waiting = false;
  /** For the commitment that the table last showed, and whether it has gone in an `entropy`. */
  #share: Share | undefined;
  #offered = false;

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
    const share = SHARING.includes(order.type) ? { share: this.#share } : {};
    return new Promise((settle) => {
      this.#pending.push({ command: { ...order, ...share, n: ++this.#n }, settle });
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
    if (frame.type === "table") this.#follow(frame);
    if (frame.type === "state") this.#waiting = frame.phase === "waiting";
    this.#ports.deliver(frame);
    if (frame.type === "error") this.#refused(frame.n, frame.code);
    else if ("ack" in frame) this.#settle(frame.ack, { ok: true });
    this.#contribute();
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

  #follow(table: TableFrame): void {
    const { commitment, you } = table;
    this.#table = table;
    if (this.#share?.commitment !== commitment) {
      this.#share = { commitment, bytes: this.#ports.entropy(commitment) };
      this.#offered = false;
    }
    if (you.seat === null) this.#offered = false;
    if (you.share === this.#share.bytes) this.#ports.contributed?.(commitment, you.share);
  }

  /** For a seat that is in the next game, and whose share no other command has carried. */
  #contribute(): void {
    if (!this.#table || !this.#share || this.#offered) return;
    const { you, seats } = this.#table;
    if (you.seat === null || you.contributed) return;
    if (!this.#waiting && !seats[you.seat]?.wantsRematch) return;
    this.#offered = true;
    void this.send({ type: "entropy", ...this.#share });
  }
}
