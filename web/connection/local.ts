/** The wire to a table on this device, which runs in a Web Worker so that bots never block a touch. */
import { nanoid } from "nanoid";
import * as v from "valibot";
import type { Seat } from "#shared/games/game.ts";
import { pauseAfter } from "#shared/protocol/backoff.ts";
import type { Answer, WireEvents } from "#shared/protocol/client.ts";
import type { LocalPlan } from "#shared/table/device.ts";
import { reloadIfStale } from "#web/build.ts";
import { stored } from "#web/device/storage.ts";
import { deviceKey } from "#web/identity.ts";
import { Connection, type Wire } from "./connection.ts";
import { takeWorker } from "./spare-worker.ts";

export type ToLocalTable =
  | { prepare: string }
  | { open: string; plan: LocalPlan | undefined }
  | { frame: string }
  | { addPerson: string; seat: Seat | undefined };

const Plan = v.object({
  game: v.string(),
  options: v.optional(v.unknown()),
  bots: v.optional(v.array(v.string())),
  seat: v.optional(v.number()),
  start: v.boolean(),
  secret: v.optional(v.string()),
}) satisfies v.GenericSchema<LocalPlan>;

/** A table is made when its page first reaches it. Until then its plan must outlast a reload. */
const planned = stored("planned", v.nullable(v.object({ id: v.string(), plan: Plan })), null, {
  area: "sessionStorage",
  portable: false,
});

/** Gives the id of a new table on this device. */
export function createLocalTable(plan: LocalPlan): string {
  const id = nanoid(10);
  planned.value = { id, plan };
  return id;
}

/** Starts the table's worker, and starts it again for as long as it fails before its first word. */
class WorkerWire implements Wire {
  readonly #id: string;
  readonly #events: WireEvents;
  readonly #since = Date.now();
  #worker: Worker | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, events: WireEvents) {
    this.#id = id;
    this.#events = events;
    this.#start();
  }

  post(message: ToLocalTable): void {
    this.#worker?.postMessage(message);
  }

  send(frame: string): void {
    this.post({ frame });
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start(): void {
    const worker = takeWorker();
    const plan = planned.peek()?.id === this.#id ? planned.peek()?.plan : undefined;
    let heard = false;
    worker.onmessage = ({ data }: MessageEvent<string[]>) => {
      if (plan && !heard) planned.value = null;
      heard = true;
      data.forEach(this.#events.received);
    };
    worker.onerror = () => {
      void reloadIfStale();
      if (heard || this.#worker !== worker) return;
      this.close();
      this.#events.closed();
      this.#retry = setTimeout(() => this.#start(), pauseAfter(Date.now() - this.#since));
    };
    this.#worker = worker;
    this.post({ open: this.#id, plan });
    queueMicrotask(this.#events.opened);
  }
}

export class LocalConnection extends Connection {
  override readonly local = true;
  readonly #wire: WorkerWire | undefined;

  constructor(id: string) {
    let wire: WorkerWire | undefined;
    super(deviceKey(), (events) => {
      wire = new WorkerWire(id, events);
      return wire;
    });
    this.#wire = wire;
  }

  /** Seats another person who shares this device. */
  async addPerson(name: string, seat?: Seat): Promise<Answer> {
    this.#wire?.post({ addPerson: name, seat });
    // The table takes its messages in order, so this answers once the person is seated.
    return this.send({ type: "configure" });
  }
}

export const connectLocal = (id: string): LocalConnection => new LocalConnection(id);
