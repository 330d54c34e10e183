/**
 * A table on one device: against bots, or passed from hand to hand. Its one client speaks the
 * usual protocol, as whichever person is holding the device.
 */
import type { Seat } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { type Hello, type Order, parseClientFrame } from "#shared/protocol/commands.ts";
import type { Peer } from "./audience.ts";
import { makeTable, parseOptions } from "./create.ts";
import { TABLE_FORMAT, upgradeArchive, upgradeContents } from "./migrations.ts";
import { type RunnerPorts, TableRunner } from "./runner.ts";
import { type Archive, type Contents, MemoryStore } from "./store.ts";
import {
  isSeatedPerson,
  memberOf,
  membersOf,
  type Newcomer,
  type Person,
  phaseOf,
  type SeatedPerson,
  type Sender,
  seatOf,
} from "./table.ts";

export interface LocalPlan {
  game: string;
  options?: unknown;
  /** The owner's, if not the first. */
  seat?: Seat;
  /** Seated after the device's owner. */
  bots?: string[];
  /** Whether to deal at once, or open the waiting room. */
  start: boolean;
  /** Fixes the first game's deal, as for a daily run: 256 bits in hex. */
  secret?: string;
}

export interface DevicePorts extends Omit<RunnerPorts, "store"> {
  send(text: string): void;
}

const OWNER: Person = "owner";

export class DeviceTable {
  readonly #ports: DevicePorts;
  readonly #store: MemoryStore;
  readonly #runner: TableRunner;
  readonly #screen: Peer;
  /** One for each person, so that all are present while only one is holding the device. */
  readonly #people = new Map<Person, Peer>();
  #plan: LocalPlan | undefined;

  constructor(contents: Contents, ports: DevicePorts, archive?: Archive) {
    this.#ports = ports;
    this.#store = new MemoryStore(
      upgradeContents(contents, archive, ports.findGame),
      archive && upgradeArchive(archive, contents.table.room.id),
    );
    this.#runner = new TableRunner(this.#store.contents.table, {
      ...ports,
      store: this.#store,
      onDevice: true,
    });
    this.#screen = { sender: null, send: ports.send };
  }

  static create(id: string, plan: LocalPlan, ports: DevicePorts): DeviceTable {
    const game = ports.findGame(plan.game);
    const parsed = game && parseOptions(game, plan.options ?? {});
    if (!game || !parsed?.ok) throw new Error(`No such game or options: ${plan.game}`);
    const table = makeTable(
      { id, game: plan.game, options: parsed.options, host: OWNER },
      game,
      plan.secret ?? ports.makeSecret(),
      ports.now(),
    );
    const device = new DeviceTable({ format: TABLE_FORMAT, table, moves: [] }, ports);
    device.#plan = plan;
    return device;
  }

  get contents(): Contents {
    return this.#store.contents;
  }

  get archive(): Archive {
    return this.#store.archive;
  }

  get dueAt(): number {
    return this.#runner.dueAt;
  }

  receive(text: string): void {
    const parsed = parseClientFrame(text);
    const frame = parsed.ok ? parsed.frame : null;
    if (frame?.type === "hello") return this.#open(frame);

    const pause = this.#pause();
    const owners = frame?.type === "rename" || frame?.type === "chooseGame";
    if (owners) this.#handTo(OWNER);
    const partners = frame?.type === "concede" ? this.#partners() : [];
    this.#runner.receive(this.#screen, text);
    // One touch speaks for everyone round the device.
    if (frame?.type === "rematch") this.#forEveryone({ type: "rematch" });
    for (const { person } of partners) this.#act(person, { type: "concede" });
    if (frame?.type === "move" && pause) {
      for (const { person } of this.#duePeople()) this.#act(person, { type: "move", ...pause });
    }
    this.#passOn();
  }

  advance(): void {
    this.#runner.advance();
    this.#passOn();
  }

  addPerson(name: string, seat?: Seat): void {
    const person = `guest-${this.#runner.table.seq}`;
    this.#introduce({ person, name });
    this.#act(person, { type: "sit", seat });
    this.#passOn();
  }

  #open({ name, avatar, client }: Hello): void {
    for (const member of membersOf(this.#runner.table.room)) {
      if (member.person !== OWNER) this.#introduce(member);
    }
    this.#introduce({ person: OWNER, name, avatar });
    if (this.#plan) {
      this.#act(OWNER, { type: "sit", seat: this.#plan.seat });
      for (const bot of this.#plan.bots ?? []) this.#act(OWNER, { type: "addBot", bot });
      if (this.#plan.start) this.#act(OWNER, { type: "start" });
      this.#plan = undefined;
    }
    this.#handTo(this.#duePeople()[0]?.person ?? OWNER, client);
  }

  #introduce({ person, name, avatar }: Newcomer): void {
    const peer: Peer = { sender: null, send: () => {} };
    this.#people.set(person, peer);
    this.#runner.welcome(peer, { person, name, avatar, client: "device" });
  }

  #act(person: Person, order: Order): void {
    const peer = this.#people.get(person);
    const n = (this.#runner.table.receipts[`${person}/device`] ?? 0) + 1;
    if (peer) this.#runner.receive(peer, JSON.stringify({ ...order, n }));
  }

  #forEveryone(order: Order): void {
    for (const { person } of membersOf(this.#runner.table.room)) this.#act(person, order);
  }

  #pause(): { move: unknown } | null {
    const { room, match } = this.#runner.table;
    const pause = match && !match.result && this.#ports.findGame(room.game)?.pause?.(match.state);
    return pause ? { move: pause.move } : null;
  }

  /** The other people on the side of whoever is holding the device. */
  #partners(): SeatedPerson[] {
    const { room } = this.#runner.table;
    const game = this.#ports.findGame(room.game);
    const own = seatOf(room, this.#screen.sender?.person ?? OWNER);
    if (!game || own === null) return [];
    return sidesOf(game, room.seats.length, room.options)
      .flatMap((side) => (side.includes(own) ? side.filter((seat) => seat !== own) : []))
      .map((seat) => room.seats[seat])
      .filter(isSeatedPerson);
  }

  #duePeople(): SeatedPerson[] {
    const { room, match } = this.#runner.table;
    return (match?.waits ?? []).map(({ seat }) => room.seats[seat]).filter(isSeatedPerson);
  }

  /** The device stays where it is until its holder is done, the bots too, and another is due. */
  #passOn(): void {
    for (const [person, peer] of this.#people) {
      if (memberOf(this.#runner.table.room, person) || person === OWNER) continue;
      this.#people.delete(person);
      this.#runner.detach(peer);
    }
    if (phaseOf(this.#runner.table) !== "playing") return this.#handTo(OWNER);
    const due = this.#duePeople().map(({ person }) => person);
    const holding = due.some((person) => person === this.#screen.sender?.person);
    if (due[0] && !holding && this.dueAt > this.#ports.now()) this.#handTo(due[0]);
  }

  #handTo(person: Person, client = this.#screen.sender?.client): void {
    if (client === undefined || this.#screen.sender?.person === person) return;
    const member = memberOf(this.#runner.table.room, person);
    const name = member?.name ?? this.#people.get(person)?.sender?.name ?? "";
    const sender: Sender = { person, name, client };
    this.#runner.welcome(this.#screen, sender);
  }
}
