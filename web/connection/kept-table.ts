/**
 * A table on this device and its stored copy, kept in step. As on the server, nothing is sent until
 * it is stored. Any tab may play: a write succeeds only over the revision that it started from, which
 * needs no lock, and so works on plain HTTP and cannot be blocked by a frozen tab.
 */

import type { Seat } from "#shared/games/game.ts";
import { describeError, type ErrorCode } from "#shared/protocol/errors.ts";
import { type DevicePorts, DeviceTable, type LocalPlan } from "#shared/table/device.ts";
import { NewerRelease } from "#shared/table/migrations.ts";
import type { Archive, Contents } from "#shared/table/store.ts";

export interface Copy {
  /** Rises with each write. */
  revision: number;
  contents: Contents;
  archive?: Archive;
}

export interface KeptPorts extends DevicePorts {
  /** Fetches a game's rules for `findGame`. */
  loadGame(id: string): Promise<void>;
  read(): Promise<Copy | undefined>;
  /** Gives false if the stored revision is not the one before, and throws if storage fails. */
  write(copy: Copy): Promise<boolean>;
}

/** Bots are left for this long to the tab that wrote last, which shows their moves one by one. */
const DEFER_MS = 1500;
/** How long bots wait after their moves could not be stored. */
const RETRY_MS = 10_000;

/** Its methods must be called one at a time. */
export class KeptTable {
  readonly #ports: KeptPorts;
  readonly #tablePorts: DevicePorts;
  #table: DeviceTable | undefined;
  /** What storage holds. Without it, nothing has been stored, and play goes on in memory. */
  #stored: Copy | undefined;
  /** The table as it was when there was last nothing to write. */
  #written: unknown;
  #hello: object | undefined;
  #outbox: string[] = [];
  #restsUntil = 0;
  #warned = false;

  constructor(ports: KeptPorts) {
    this.#ports = ports;
    this.#tablePorts = { ...ports, send: (text) => this.#outbox.push(text) };
  }

  get dueAt(): number {
    return Math.max(this.#table?.dueAt ?? Infinity, this.#restsUntil);
  }

  /** Opens the stored table, or else makes the one that is planned. */
  async open(id: string, plan?: LocalPlan): Promise<void> {
    const copy = await this.#ports.read();
    if (copy || !plan) await this.#restore(copy);
    else {
      await this.#ports.loadGame(plan.game);
      this.#table = DeviceTable.create(id, plan, this.#tablePorts);
    }
    this.#flush();
  }

  async receive(text: string): Promise<void> {
    const frame: { type: string; n?: number; game?: string; name?: string } = JSON.parse(text);
    try {
      if (frame.type === "chooseGame" && frame.game) await this.#ports.loadGame(frame.game);
    } catch (fault) {
      this.#ports.report(fault);
      this.#refuse("api/offline", frame.n);
      return this.#flush();
    }
    if (frame.type === "hello") this.#hello = frame;
    if (frame.type === "rename") this.#hello = { ...this.#hello, name: frame.name };
    await this.#change((table) => table.receive(text), frame.n);
  }

  addPerson(name: string, seat?: Seat): Promise<void> {
    return this.#change((table) => table.addPerson(name, seat));
  }

  advance(): Promise<void> {
    return this.#change((table) => table.advance());
  }

  /** Catches up with what another tab has written. */
  async refresh(): Promise<void> {
    const copy = await this.#ports.read();
    if (copy?.revision === this.#stored?.revision) return;
    await this.#restore(copy);
    this.#restsUntil = this.#ports.now() + DEFER_MS;
    this.#flush();
  }

  async #change(act: (table: DeviceTable) => void, n?: number): Promise<void> {
    this.#restsUntil = 0;
    while (this.#table) {
      try {
        act(this.#table);
      } catch (fault) {
        this.#ports.report(fault);
        this.#restsUntil = this.#ports.now() + RETRY_MS;
      }
      const overtaken = await this.#store(this.#table).then(
        (stored) => !stored,
        () => this.#notStored(n),
      );
      if (!overtaken) break;
      await this.#restore(await this.#ports.read());
    }
    this.#flush();
  }

  async #store({ contents, archive }: DeviceTable): Promise<boolean> {
    if (contents.table === this.#written) return true;
    const revision = (this.#stored?.revision ?? 0) + 1;
    const copy = { revision, contents: detached(contents), archive };
    const filed = archive !== this.#stored?.archive;
    if (!(await this.#ports.write(filed ? copy : { ...copy, archive: undefined }))) return false;
    this.#stored = copy;
    this.#written = contents.table;
    return true;
  }

  async #notStored(n: number | undefined): Promise<void> {
    if (this.#stored) {
      await this.#restore(this.#stored);
      this.#restsUntil = this.#ports.now() + RETRY_MS;
      this.#refuse("device/not-stored", n);
    } else if (!this.#warned) {
      this.#warned = true;
      this.#refuse("device/nothing-kept");
    }
  }

  /** Drops whatever is not stored, and shows the page the table afresh, as after a reconnection. */
  async #restore(copy: Copy | undefined): Promise<void> {
    this.#outbox = [];
    if (copy) await this.#ports.loadGame(copy.contents.table.room.game);
    this.#stored = copy;
    try {
      this.#table =
        copy && new DeviceTable(detached(copy.contents), this.#tablePorts, copy.archive);
    } catch (fault) {
      if (!(fault instanceof NewerRelease)) throw fault;
      this.#table = undefined;
      return this.#refuse("table/newer");
    }
    if (!this.#table) return this.#refuse("table/not-found");
    if (this.#hello) this.#table.receive(JSON.stringify(this.#hello));
    // A greeting is not written, or two tabs would greet each other for ever.
    this.#written = this.#table.contents.table;
  }

  #refuse(code: ErrorCode, n?: number): void {
    this.#outbox.push(JSON.stringify({ type: "error", n, ...describeError(code) }));
  }

  #flush(): void {
    for (const text of this.#outbox.splice(0)) this.#ports.send(text);
  }
}

/** A table replaces the fields of its contents in place. */
const detached = (contents: Contents): Contents => ({ ...contents });
