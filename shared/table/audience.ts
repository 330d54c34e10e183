/** The sockets at a table, and which frames each of them gets for a change. */
import type { Seat } from "../games/game.ts";
import { describeError } from "../protocol/errors.ts";
import type { ServerFrame } from "../protocol/frames.ts";
import { stateFrame, tableFrame } from "./outbound.ts";
import type { Change, Context } from "./step.ts";
import { type Person, type Sender, seatOf, type Table } from "./table.ts";

/** One socket, or whatever stands for one. */
export interface Peer {
  /** Null until it has said hello. */
  sender: Sender | null;
  send(text: string): void;
}

/** The command that a change answers. */
export interface Receipt {
  peer: Peer;
  n: number;
}

export const sendFrame = (peer: Peer, frame: ServerFrame): void => peer.send(JSON.stringify(frame));

export const sendError = (peer: Peer, code: string, n?: number, detail?: string): void =>
  sendFrame(peer, { type: "error", n, ...describeError(code, detail) });

export class Audience {
  /** Those that have said hello, each with the last `table` frame that it was sent. */
  readonly #peers = new Map<Peer, { person: Person; told: string | null }>();
  #present: ReadonlySet<Person> = new Set();

  get present(): ReadonlySet<Person> {
    return this.#present;
  }

  add(peer: Peer, person: Person): void {
    this.#peers.set(peer, { person, told: null });
    this.#count();
  }

  remove(peer: Peer): void {
    this.#peers.delete(peer);
    this.#count();
  }

  /** Brings one peer up to date from nothing. */
  greet(peer: Peer, table: Table, context: Context): void {
    const member = this.#peers.get(peer);
    if (!member) return;
    member.told = null;
    this.showRoom(table, context);
    sendFrame(peer, stateFrame({ table }, seatOf(table.room, member.person), context));
    if (table.chat.length > 0) sendFrame(peer, { type: "chat", lines: table.chat });
  }

  /** Sends a `table` frame to each peer for whom it is different. */
  showRoom(table: Table, context: Context): void {
    for (const [peer, member] of this.#peers) {
      const text = JSON.stringify(tableFrame(table, member.person, context));
      if (text !== member.told) peer.send(text);
      member.told = text;
    }
  }

  publish(before: Table, change: Change, context: Context, receipt?: Receipt): void {
    const { table } = change;
    if (table.room !== before.room) this.showRoom(table, context);
    if (table.chat !== before.chat) {
      const heard = before.chat.at(-1)?.id ?? 0;
      this.relay({ type: "chat", lines: table.chat.filter(({ id }) => id > heard) });
    }
    if (table.seq !== before.seq) this.#showState(change, context, receipt);
    else if (receipt) sendFrame(receipt.peer, { type: "ack", ack: receipt.n });
  }

  relay(frame: ServerFrame, except?: Peer): void {
    const text = JSON.stringify(frame);
    for (const peer of this.#peers.keys()) if (peer !== except) peer.send(text);
  }

  /** The mover hears first. Each view is built once, however many watch it. */
  #showState(change: Change, context: Context, receipt?: Receipt): void {
    const { room } = change.table;
    const mover = receipt && this.#peers.get(receipt.peer);
    if (mover) {
      const frame = stateFrame(change, seatOf(room, mover.person), context);
      frame.ack = receipt.n;
      sendFrame(receipt.peer, frame);
    }
    const texts = new Map<Seat | null, string>();
    for (const [peer, { person }] of this.#peers) {
      if (peer === receipt?.peer) continue;
      const seat = seatOf(room, person);
      const text = texts.get(seat) ?? JSON.stringify(stateFrame(change, seat, context));
      texts.set(seat, text);
      peer.send(text);
    }
  }

  #count(): void {
    this.#present = new Set([...this.#peers.values()].map(({ person }) => person));
  }
}
