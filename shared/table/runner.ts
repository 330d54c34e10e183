/**
 * Runs the table machine for some peers: parse, step, store, send. A Durable Object has one of
 * these, and so does a game on one device. Neither holds a rule of its own.
 */

import { DAY_MS } from "#shared/numbers.ts";
import {
  type Command,
  type Hello,
  type Moves,
  parseClientFrame,
} from "#shared/protocol/commands.ts";
import type { ErrorCode } from "#shared/protocol/errors.ts";
import type { Random } from "#shared/random/random.ts";
import { Audience, type Peer, type Receipt, sendError, sendFrame } from "./audience.ts";
import { mayRunOn, nextBotAt, playBot } from "./bots.ts";
import { Draft } from "./draft.ts";
import { endFaulted, GameFault, guarded } from "./fault.ts";
import { applyCommand, settle } from "./machine.ts";
import { movesFrame } from "./outbound.ts";
import { type PlayedMove, pastMoves } from "./past-moves.ts";
import { arrive, presenceDueAt } from "./presence.ts";
import type { Entry } from "./record.ts";
import { canSpend, LISTING_ROWS, PRESENCE_ROWS } from "./spending.ts";
import { accept, type Change, type Context } from "./step.ts";
import type { Store } from "./store.ts";
import { hashSecret, type Person, phaseOf, type Sender, seatOf, type Table } from "./table.ts";

export interface RunnerPorts extends Pick<Context, "findGame" | "makeSecret" | "report"> {
  store: Store;
  onDevice?: boolean;
  now(): number;
  /** For bots, who never draw from a game's own randomness. */
  random: Random;
}

/** After a failure, what is due is tried again this much later, doubling up to the second. */
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 300_000;
/** A visit is worth a write, to put off the table's expiry, only this often. */
const VISIT_MS = DAY_MS;

export class TableRunner {
  readonly #ports: RunnerPorts;
  readonly #audience = new Audience();
  #table: Table;
  /** From a failure until a write succeeds, or until nothing is left to try again. */
  #retry: { at: number; after: number } | null = null;
  /** The last answer of `dueAt`, which is asked several times for each frame. */
  #due: { table: Table; present: ReadonlySet<Person>; at: number } | undefined;

  constructor(table: Table, ports: RunnerPorts) {
    this.#table = table;
    this.#ports = ports;
  }

  get table(): Table {
    return this.#table;
  }

  get present(): ReadonlySet<Person> {
    return this.#audience.present;
  }

  /** When `advance` next has something to do. It is in the past while a bot is due. */
  get dueAt(): number {
    if (this.#retry) return this.#retry.at;
    const [table, { present }] = [this.#table, this.#audience];
    try {
      if (this.#due?.table !== table || this.#due.present !== present) {
        const at = Math.min(nextBotAt(table, this.#context()), presenceDueAt(table.room));
        this.#due = { table, present, at };
      }
      return this.#due.at;
    } catch {
      // `advance` meets the same fault, and deals with it.
      return 0;
    }
  }

  /** Takes on a peer that said hello before this runner existed. */
  attach(peer: Peer): void {
    if (peer.sender) this.#audience.add(peer, peer.sender.person);
  }

  /** Makes a peer someone's, and tells it everything that they may know. */
  welcome(peer: Peer, sender: Sender): void {
    this.#survive(() => this.#arrive(peer, sender));
    peer.sender = sender;
    this.attach(peer);
    const greet = (): void =>
      this.#audience.send(this.#audience.greeting(peer, this.#table, this.#context()));
    // Where the game cannot be shown, it has now ended, and that can be.
    if (this.#survive(greet)) this.#survive(greet);
    this.#settle(peer);
  }

  detach(peer: Peer): void {
    this.#audience.remove(peer);
    this.#survive(() =>
      this.#audience.send(this.#audience.roomLetters(this.#table, this.#context())),
    );
    this.#settle(peer);
  }

  receive(peer: Peer, data: string | ArrayBuffer): void {
    const parsed = parseClientFrame(data);
    if (!parsed.ok) return sendError(peer, parsed.error.code, parsed.n, parsed.detail);
    const { frame } = parsed;
    const { sender } = peer;
    if (frame.type === "hello") return this.#hello(peer, frame);
    if (!sender) return sendError(peer, "frame/hello-first", "n" in frame ? frame.n : undefined);
    if (frame.type === "signal") this.#signal(peer, sender, frame.data);
    else if (frame.type === "moves") this.#recall(peer, sender, frame);
    else if (frame.type === "looking") peer.sender = { ...sender, hidden: !frame.looking };
    else if (frame.type !== "rollCall") this.#command(peer, sender, frame);
  }

  /** Makes a change that comes from no peer. It throws if that cannot be stored. */
  amend(change: (table: Table, context: Context) => Change): void {
    this.#commit(this.#draft(change(this.#table, this.#context())));
    this.#settle();
  }

  /** Settles what is overdue: the host's role, clocks that have run out, and a run of bot moves. */
  advance(): void {
    const retry = this.#retry;
    this.#settle();
    const { room } = this.#table;
    this.#survive(() => this.#playBots());
    // A host whose day has just run out is now gone.
    if (this.#table.room !== room) this.#settle();
    if (this.#retry === retry) this.#retry = null;
  }

  #playBots(): void {
    const context = this.#context();
    if (nextBotAt(this.#table, context) > context.now) return;
    const draft = new Draft(this.#table, this.#audience);
    try {
      for (let length = 0; mayRunOn(draft.table, length, context); length++) {
        const change = playBot(draft.table, this.#ports.random, context);
        if (!change) break;
        draft.add(change, context);
      }
    } finally {
      // The moves before a fault belong in the record that shows how it came about.
      this.#commit(draft);
    }
  }

  #hello(peer: Peer, { key, client, name, avatar }: Hello): void {
    if (peer.sender) sendError(peer, "frame/hello-twice");
    else if (!this.#affords(peer, PRESENCE_ROWS)) peer.close?.("frame/too-fast");
    else this.welcome(peer, { person: hashSecret(key), client, name, avatar });
  }

  #arrive(peer: Peer, sender: Sender): void {
    const context = this.#context();
    const arrived = arrive(this.#table, sender, context);
    const overdue = context.now - arrived.usedAt > VISIT_MS;
    const draft = this.#draft(accept(overdue ? { ...arrived, usedAt: context.now } : arrived));
    // The first one here puts a listed table in the lobby, and takes it out again on going.
    const lists = arrived.room.settings.listed && context.present.size === 0;
    this.#commit(draft, peer, lists ? Math.max(draft.rows, 1) + 2 * LISTING_ROWS : draft.rows);
  }

  #command(peer: Peer, sender: Sender, command: Command): void {
    const { type, n } = command;
    const failure = this.#survive(() => {
      const step = applyCommand(this.#table, sender, command, this.#context());
      if (!step.ok) return sendError(peer, step.error.code, n);
      const draft = this.#draft(step, { peer, n });
      const rows = type === "move" ? 0 : draft.rows;
      if (rows > 0 && !this.#affords(peer, rows + PRESENCE_ROWS)) {
        return sendError(peer, "frame/too-fast", n);
      }
      this.#commit(draft, peer, rows);
      if (command.type === "rename")
        peer.sender = { ...sender, name: command.name, avatar: command.avatar ?? sender.avatar };
      if (type !== "move") this.#settle(peer);
    });
    if (failure) sendError(peer, failure, n);
  }

  /** Looking back changes nothing, so a fault in it ends no game. */
  #recall(peer: Peer, { person }: Sender, asked: Moves): void {
    let played: PlayedMove[] = [];
    try {
      played = pastMoves(this.#table, this.#ports.store, this.#context().game);
    } catch (fault) {
      this.#ports.report(fault);
    }
    sendFrame(peer, movesFrame(played, asked, seatOf(this.#table.room, person)));
  }

  #signal(peer: Peer, sender: Sender, data: unknown): void {
    const seat = seatOf(this.#table.room, sender.person);
    if (seat === null) sendError(peer, "table/not-seated");
    else this.#audience.relay({ type: "signal", seat, data }, peer);
  }

  /** What follows from a peer's coming, going or command is never refused, but counts against it. */
  #settle(cause?: Peer): void {
    this.#survive(() => {
      const draft = this.#draft(settle(this.#table, this.#context()));
      this.#commit(draft, cause, draft.rows);
    });
  }

  #affords({ address }: Peer, rows: number): boolean {
    return address === undefined || canSpend(this.#table, address, rows, this.#ports.now());
  }

  #draft(change: Change, receipt?: Receipt): Draft {
    const draft = new Draft(this.#table, this.#audience);
    draft.add(change, this.#context(change.table), receipt);
    return draft;
  }

  /** Stores a draft, and only then takes it up and tells anyone of it. */
  #commit(draft: Draft, payer?: Peer, rows = 0): void {
    if (payer?.address !== undefined) draft.charge(payer.address, rows, this.#ports.now());
    if (draft.changed) {
      draft.write(this.#ports.store, this.#context());
      this.#retry = null;
    }
    this.#table = draft.table;
    this.#audience.send(draft.letters);
  }

  /** A game's fault ends that game, and any other changes nothing. Says which it was, if either. */
  #survive(work: () => void, mayEnd = true): ErrorCode | null {
    try {
      work();
      return null;
    } catch (fault) {
      this.#ports.report(fault);
      const table = this.#table;
      if (mayEnd && fault instanceof GameFault && table.match && table.match.state !== null) {
        const ended = phaseOf(table) === "playing" ? "table/faulted" : "table/failed";
        const end = (): void => this.#commit(this.#draft(endFaulted(table, this.#context())));
        return this.#survive(end, false) ?? ended;
      }
      const after = Math.min(
        LONGEST_RETRY_MS,
        this.#retry ? this.#retry.after * 2 : FIRST_RETRY_MS,
      );
      this.#retry = { at: this.#ports.now() + after, after };
      return "table/failed";
    }
  }

  #context({ room }: Table = this.#table): Context {
    const { findGame, makeSecret, report, now, store, onDevice = false } = this.#ports;
    const game = findGame(room.game);
    if (!game) throw new Error(`No game is registered as ${room.game}`);
    const { present } = this.#audience;
    const moves = (): Entry[] => store.moves();
    return {
      now: now(),
      present,
      game: guarded(game),
      onDevice,
      moves,
      findGame,
      makeSecret,
      report,
    };
  }
}
