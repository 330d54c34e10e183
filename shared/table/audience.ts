/** The sockets at a table, and which frames each of them gets for a change. */
import type { Seat } from "#shared/games/game.ts";
import { describeError, type ErrorCode } from "#shared/protocol/errors.ts";
import type { ServerFrame } from "#shared/protocol/frames.ts";
import { isSame } from "#shared/same.ts";
import { stateTexts, tableFrames } from "./outbound.ts";
import { accept, type Change, type Context } from "./step.ts";
import { type Person, type Sender, seatOf, type Table } from "./table.ts";

/** One socket, or whatever stands for one. */
export interface Peer {
  /** Null until it has said hello. */
  sender: Sender | null;
  /** What its writes count against. A peer on the table's own device has none, and no limit. */
  readonly address?: string;
  send(text: string): void;
  close?(code: ErrorCode): void;
}

/** The command that a change answers. */
export interface Receipt {
  peer: Peer;
  n: number;
}

/** A frame that is ready to send, once the change that it tells of is stored. */
export interface Letter {
  peer: Peer;
  type: ServerFrame["type"];
  text: string;
}

const letter = (peer: Peer, frame: ServerFrame): Letter => ({
  peer,
  type: frame.type,
  text: JSON.stringify(frame),
});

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

  /** What brings one peer up to date from nothing, and tells the others that it is here. */
  greeting(peer: Peer, table: Table, context: Context): Letter[] {
    const seat = peer.sender && seatOf(table.room, peer.sender.person);
    return [
      ...this.roomLetters(table, context),
      { peer, type: "state", text: stateTexts(accept(table), context)(seat) },
      ...(table.chat.length > 0 ? [letter(peer, { type: "chat", lines: table.chat })] : []),
    ];
  }

  roomLetters(table: Table, context: Context): Letter[] {
    if (this.#peers.size === 0) return [];
    const frameFor = tableFrames(table, context);
    return [...this.#peers].map(([peer, { person }]) => letter(peer, frameFor(person)));
  }

  /** All that a change tells everyone, in the order in which they should hear it. */
  lettersFor(before: Table, change: Change, context: Context, receipt?: Receipt): Letter[] {
    const { table } = change;
    const letters = isSame(table.room, before.room) ? [] : this.roomLetters(table, context);
    if (table.chat !== before.chat) letters.push(...this.#chatLetters(before, table));
    if (table.seq !== before.seq) letters.push(...this.#stateLetters(change, context, receipt));
    else if (receipt) letters.push(letter(receipt.peer, { type: "ack", ack: receipt.n }));
    return letters;
  }

  /** A `table` frame goes only to a peer for whom it is different. */
  send(letters: readonly Letter[]): void {
    for (const { peer, type, text } of letters) {
      const member = type === "table" && this.#peers.get(peer);
      if (member && member.told === text) continue;
      if (member) member.told = text;
      peer.send(text);
    }
  }

  relay(frame: ServerFrame, from: Peer): void {
    this.send(this.#copies(frame).filter(({ peer }) => peer !== from));
  }

  #copies(frame: ServerFrame): Letter[] {
    const text = JSON.stringify(frame);
    return [...this.#peers.keys()].map((peer) => ({ peer, type: frame.type, text }));
  }

  #chatLetters(before: Table, { chat }: Table): Letter[] {
    const heard = before.chat.at(-1)?.id ?? 0;
    const lines = chat.filter(({ id }) => id > heard);
    return lines.length > 0 ? this.#copies({ type: "chat", lines }) : [];
  }

  /** The mover hears first. Each view is built once, however many watch it. */
  #stateLetters(change: Change, context: Context, receipt?: Receipt): Letter[] {
    const { room } = change.table;
    const textFor = stateTexts(change, context);
    const letters: Letter[] = [];
    const texts = new Map<Seat | null, string>();
    for (const [peer, { person }] of this.#peers) {
      const seat = seatOf(room, person);
      if (peer === receipt?.peer)
        letters.unshift({ peer, type: "state", text: textFor(seat, receipt.n) });
      else {
        const text = texts.get(seat) ?? textFor(seat);
        texts.set(seat, text);
        letters.push({ peer, type: "state", text });
      }
    }
    return letters;
  }

  #count(): void {
    this.#present = new Set([...this.#peers.values()].map(({ person }) => person));
  }
}
