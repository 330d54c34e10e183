/** A page's view of one table. Nothing past here can tell a remote table from a local one. */
import { batch, signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { useEffect, useState } from "preact/hooks";
import { type Answer, TableClient, type WireEvents } from "#shared/protocol/client.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type {
  ChatLine,
  ErrorFrame,
  MovesFrame,
  ServerFrame,
  SignalFrame,
  StateFrame,
  TableFrame,
} from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { holdReload, OWN_BUILD, reload, reloadIfStale } from "#web/build.ts";
import { witnessShare } from "#web/device/witness.ts";
import { playerAvatar, playerName } from "#web/identity.ts";
import { explainRefusal } from "#web/text.ts";
import { toast } from "#web/ui/toast.tsx";

/** No such table, one that a later release stored, or no room for another socket. */
type FinalLink = "missing" | "newer" | "crowded";
export type Link = "connecting" | "open" | "reconnecting" | FinalLink;

/** Carries frames to a table and back, and reopens itself when it breaks. */
export interface Wire {
  /** With `answerDue`, silence afterwards means that the wire is broken. */
  send(text: string, answerDue: boolean): void;
  close(): void;
}

/** What a part of the page needs to show a table and to give it commands. */
export interface ConnectedTable {
  connection: Connection;
  table: TableFrame;
}

/** How many states are kept for a scene that is still loading. */
const BACKLOG = 24;
const FINAL_LINKS: Record<string, FinalLink> = {
  "table/newer": "newer",
  "table/not-found": "missing",
  "table/crowded": "crowded",
};

export const isFinal = (link: Link): link is FinalLink =>
  Object.values<Link>(FINAL_LINKS).includes(link);

export class Connection {
  /** Whether the table is on this device. */
  readonly local: boolean = false;
  readonly link = signal<Link>("connecting");
  readonly table = signal<TableFrame | null>(null);
  /** The newest state. A scene shows an older one while it catches up. */
  readonly state = signal<StateFrame | null>(null);
  readonly chat = signal<readonly ChatLine[]>([]);

  readonly #client: TableClient;
  readonly #wire: Wire;
  readonly #followers = new Set<(frame: StateFrame) => void>();
  readonly #listeners = new Set<(frame: SignalFrame) => void>();
  /** Those who await a `moves` frame, in the order in which they asked. */
  readonly #askers: ((frame: MovesFrame | null) => void)[] = [];
  #backlog: StateFrame[] = [];

  constructor(key: string, connect: (events: WireEvents) => Wire) {
    this.#client = new TableClient({
      key,
      client: nanoid(12),
      build: OWN_BUILD,
      name: playerName,
      avatar: () => playerAvatar.peek() ?? undefined,
      entropy: () => nanoid(43),
      contributed: witnessShare,
      transmit: (text, answerDue) => this.#wire.send(text, answerDue),
      deliver: (frame) => this.#receive(frame),
    });
    this.#wire = connect({
      opened: () => this.#client.opened(),
      received: (text) => this.#client.receive(text),
      closed: () => {
        this.#client.closed();
        for (const answer of this.#askers.splice(0)) answer(null);
        if (this.link.value === "open") this.link.value = "reconnecting";
      },
    });
  }

  /** Settles once the table has stored or refused the command, across any reconnections. */
  send(order: Order): Promise<Answer> {
    return holdReload(this.#client.send(order));
  }

  /** Calls back with each state of a game: first the recent ones, then each as it arrives. */
  follow(follower: (frame: StateFrame) => void): () => void {
    for (const frame of this.#backlog) follower(frame);
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  /** Shows the others something in passing. It is never stored, and may be lost. */
  signal(data: unknown): void {
    this.#client.tell({ type: "signal", data });
  }

  /** A page of what the game's moves did, and with `sheets` its score sheets. Null when the table is out of reach. */
  async pastMoves(from: number, sheets?: true): Promise<MovesFrame | null> {
    if (this.link.peek() !== "open") return null;
    this.#client.tell({ type: "moves", from, sheets });
    return new Promise((answer) => this.#askers.push(answer));
  }

  /** Has the table look for sockets that have died without closing. */
  callRoll(): void {
    this.#client.tell({ type: "rollCall" });
  }

  /** Tells the table whether this page is in sight, so that it knows whom to alert. */
  look(looking: boolean): void {
    this.#client.tell({ type: "looking", looking });
  }

  onSignal(listener: (frame: SignalFrame) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#wire.close();
  }

  #receive(frame: ServerFrame): void {
    if (frame.type === "state") this.#advance(frame);
    else if (frame.type === "table") this.#reseat(frame);
    else if (frame.type === "signal") for (const listener of this.#listeners) listener(frame);
    else if (frame.type === "moves") this.#askers.shift()?.(frame);
    else if (frame.type === "chat") this.#hear(frame.lines);
    else if (frame.type === "error") this.#trouble(frame);
  }

  /** A different game has a different kind of view, so the old state goes with the old table. */
  #reseat(frame: TableFrame): void {
    const before = this.table.value;
    batch(() => {
      if (before?.game !== frame.game || before.gameNumber !== frame.gameNumber) {
        this.#backlog = [];
        this.state.value = null;
      }
      this.table.value = frame;
    });
  }

  #advance(frame: StateFrame): void {
    const waiting = frame.phase === "waiting";
    this.#backlog = waiting ? [] : [...this.#backlog.slice(1 - BACKLOG), frame];
    batch(() => {
      this.link.value = "open";
      this.state.value = frame;
      if (!waiting) for (const follower of this.#followers) follower(frame);
    });
  }

  #hear(lines: readonly ChatLine[]): void {
    const last = this.chat.value.at(-1)?.id ?? -1;
    const fresh = lines.filter(({ id }) => id > last);
    this.chat.value = [...this.chat.value, ...fresh].slice(-LIMITS.chatLines);
  }

  #trouble({ code, n }: ErrorFrame): void {
    const final = FINAL_LINKS[code];
    if (final) {
      this.link.value = final;
      this.close();
      // A later build, in another tab, may have stored the table in a format that this one lacks.
      if (final === "newer") void reloadIfStale();
    }
    if (code === "frame/protocol") void reload();
    // The refusal of a command is explained by whoever sent it.
    if (n === undefined && code.startsWith("device/")) toast(explainRefusal(code));
  }
}

/** Connects once, for as long as the component is there. */
export function useConnection(connect: () => Connection): Connection {
  const [connection] = useState(connect);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}
