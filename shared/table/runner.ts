/**
 * Runs the table machine for some peers: parse, step, store, send. A Durable Object has one of
 * these, and so does a game on one device. Neither holds a rule of its own.
 */
import { type Command, type Hello, parseClientFrame } from "../protocol/commands.ts";
import type { Random } from "../random/random.ts";
import { Audience, type Peer, type Receipt, sendError } from "./audience.ts";
import { nextBotAt, playBot } from "./bots.ts";
import { Draft } from "./draft.ts";
import { applyCommand, settle } from "./machine.ts";
import { arrive, presenceDueAt } from "./presence.ts";
import type { Entry } from "./record.ts";
import { accept, type Change, type Context } from "./step.ts";
import type { Store } from "./store.ts";
import { hashSecret, type Person, type Sender, seatOf, type Table } from "./table.ts";

export interface RunnerPorts extends Pick<Context, "findGame" | "makeSecret" | "report"> {
  store: Store;
  onDevice?: boolean;
  now(): number;
  /** For bots, who never draw from a game's own randomness. */
  random: Random;
}

/** How many bot moves are stored together. */
const BOT_RUN = 20;
/** A visit is worth a write, to put off the table's expiry, only this often. */
const VISIT_MS = 24 * 3_600_000;

export class TableRunner {
  readonly #ports: RunnerPorts;
  readonly #audience = new Audience();
  #table: Table;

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
    return Math.min(nextBotAt(this.#table, this.#context()), presenceDueAt(this.#table.room));
  }

  /** Takes on a peer that said hello before this runner existed. */
  attach(peer: Peer): void {
    if (peer.sender) this.#audience.add(peer, peer.sender.person);
  }

  /** Makes a peer someone's, and tells it everything that they may know. */
  welcome(peer: Peer, sender: Sender): void {
    const context = this.#context();
    const arrived = arrive(this.#table, sender, context);
    const overdue = context.now - arrived.usedAt > VISIT_MS;
    this.#apply(accept(overdue ? { ...arrived, usedAt: context.now } : arrived));
    peer.sender = sender;
    this.attach(peer);
    this.#audience.send(this.#audience.greeting(peer, this.#table, this.#context()));
    this.#settle();
  }

  detach(peer: Peer): void {
    this.#audience.remove(peer);
    this.#audience.send(this.#audience.roomLetters(this.#table, this.#context()));
    this.#settle();
  }

  receive(peer: Peer, data: string | ArrayBuffer): void {
    const parsed = parseClientFrame(data);
    if (!parsed.ok) return sendError(peer, parsed.error.code, parsed.n, parsed.detail);
    const { frame } = parsed;
    const { sender } = peer;
    if (frame.type === "hello") return this.#hello(peer, frame);
    if (!sender) return sendError(peer, "frame/hello-first", "n" in frame ? frame.n : undefined);
    if (frame.type === "signal") this.#signal(peer, sender, frame.data);
    else if (frame.type !== "rollCall") this.#command(peer, sender, frame);
  }

  /** Settles what is overdue: the host's role, clocks that have run out, and a run of bot moves. */
  advance(): void {
    this.#settle();
    const context = this.#context();
    const draft = new Draft(this.#table, this.#audience);
    for (let count = 0; count < BOT_RUN; count++) {
      const change = playBot(draft.table, this.#ports.random, context);
      if (!change) break;
      draft.add(change, context);
    }
    this.#commit(draft);
  }

  #hello(peer: Peer, { key, client, name }: Hello): void {
    if (peer.sender) sendError(peer, "frame/hello-twice");
    else this.welcome(peer, { person: hashSecret(key), client, name });
  }

  #command(peer: Peer, sender: Sender, command: Command): void {
    let step: ReturnType<typeof applyCommand>;
    try {
      step = applyCommand(this.#table, sender, command, this.#context());
    } catch (fault) {
      sendError(peer, "table/failed", command.n);
      throw fault;
    }
    if (!step.ok) return sendError(peer, step.error.code, command.n);
    if (command.type === "rename") peer.sender = { ...sender, name: command.name };
    this.#apply(step, { peer, n: command.n });
    if (command.type !== "move") this.#settle();
  }

  #signal(peer: Peer, sender: Sender, data: unknown): void {
    const seat = seatOf(this.#table.room, sender.person);
    if (seat === null) sendError(peer, "table/not-seated");
    else this.#audience.relay({ type: "signal", seat, data }, peer);
  }

  #settle(): void {
    this.#apply(settle(this.#table, this.#context()));
  }

  #apply(change: Change, receipt?: Receipt): void {
    const draft = new Draft(this.#table, this.#audience);
    draft.add(change, this.#context(change.table), receipt);
    this.#commit(draft);
  }

  /** Stores a draft, and only then tells anyone of it. */
  #commit(draft: Draft): void {
    if (draft.changed) draft.write(this.#ports.store, this.#context().game);
    this.#table = draft.table;
    this.#audience.send(draft.letters);
  }

  #context({ room }: Table = this.#table): Context {
    const { findGame, makeSecret, report, now, store, onDevice = false } = this.#ports;
    const game = findGame(room.game);
    if (!game) throw new Error(`No game is registered as ${room.game}`);
    const { present } = this.#audience;
    const moves = (): Entry[] => store.moves();
    return { now: now(), present, game, onDevice, moves, findGame, makeSecret, report };
  }
}
