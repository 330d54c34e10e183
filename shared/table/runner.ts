/**
 * Runs the table machine for some peers: parse, step, store, send. A Durable Object has one of
 * these, and so does a game on one device. Neither holds a rule of its own.
 */
import { type Command, type Hello, parseClientFrame } from "../protocol/commands.ts";
import type { Random } from "../random/random.ts";
import { Audience, type Peer, type Receipt, sendError, sendFrame } from "./audience.ts";
import { nextBotAt, playBot } from "./bots.ts";
import { fileGame } from "./filing.ts";
import { applyCommand, settle } from "./machine.ts";
import { arrive } from "./presence.ts";
import type { Entry } from "./record.ts";
import type { Change, Context } from "./step.ts";
import type { Store } from "./store.ts";
import { hashSecret, type Person, phaseOf, type Sender, seatOf, type Table } from "./table.ts";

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

/** Whether the `state` frames would differ, apart from what the `table` frame says. */
const showsInState = (before: Table, after: Table): boolean =>
  after.match !== before.match ||
  after.room.options !== before.room.options ||
  after.room.seats.some((occupant, seat) => {
    const earlier = before.room.seats[seat];
    const identity = (each: typeof earlier): unknown =>
      each && ("person" in each ? each.person : each.bot);
    return identity(occupant) !== identity(earlier);
  });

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
    const { hostDue } = this.#table.room;
    return Math.min(nextBotAt(this.#table, this.#context()), hostDue ?? Infinity);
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
    this.#commit([{ table: overdue ? { ...arrived } : arrived }]);
    peer.sender = sender;
    this.attach(peer);
    this.#audience.greet(peer, this.#table, this.#context());
    this.#settle();
  }

  detach(peer: Peer): void {
    this.#audience.remove(peer);
    this.#audience.showRoom(this.#table, this.#context());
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
    const changes: Change[] = [];
    while (changes.length < BOT_RUN) {
      const change = playBot(changes.at(-1)?.table ?? this.#table, this.#ports.random, context);
      if (!change) break;
      changes.push(change);
    }
    this.#commit(changes);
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
    if (step.table === this.#table) return sendFrame(peer, { type: "ack", ack: command.n });
    if (command.type === "rename") peer.sender = { ...sender, name: command.name };
    this.#commit([step], { peer, n: command.n });
    if (command.type !== "move") this.#settle();
  }

  #signal(peer: Peer, sender: Sender, data: unknown): void {
    const seat = seatOf(this.#table.room, sender.person);
    if (seat === null) sendError(peer, "table/not-seated");
    else this.#audience.relay({ type: "signal", seat, data }, peer);
  }

  #settle(): void {
    this.#commit([{ table: settle(this.#table, this.#context()) }]);
  }

  /** Stores the changes together, and only then tells anyone of them. */
  #commit(changes: readonly Change[], receipt?: Receipt): void {
    const first = this.#table;
    if ((changes.at(-1)?.table ?? first) === first) return;
    const { store, now } = this.#ports;
    const usedAt = now();
    let last = first;
    const stamped = changes.map(({ table, played }) => {
      const before = last;
      last = { ...table, usedAt, seq: before.seq + Number(showsInState(before, table)) };
      return { before, table: last, played };
    });

    const context = this.#context(last);
    const { room, match } = last;
    const sameGame = phaseOf(first) === "playing";
    if (sameGame && match && first.match && match.moves < first.match.moves) store.retract();
    store.save(
      last,
      changes.flatMap(({ played }) => (played ? [played.entry] : [])),
    );
    if (sameGame && match?.result) fileGame(store, room, match.result, context.game);
    this.#table = last;

    for (const change of stamped) this.#audience.publish(change.before, change, context, receipt);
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
