/** The wire to a table on this device, which runs in a Web Worker so that bots never block a touch. */
import { nanoid } from "nanoid";
import type { Seat } from "../../shared/games/game.ts";
import type { Answer } from "../../shared/protocol/client.ts";
import type { LocalPlan } from "../../shared/table/device.ts";
import { deviceKey } from "../device/identity.ts";
import { Connection } from "./connection.ts";

export type ToLocalTable =
  | { open: string; plan?: LocalPlan }
  | { frame: string }
  | { addPerson: string; seat: Seat | undefined };

/** A table is made when its page first connects to it. */
const plans = new Map<string, LocalPlan>();

/** Gives the id of a new table on this device. */
export function createLocalTable(plan: LocalPlan): string {
  const id = nanoid(10);
  plans.set(id, plan);
  return id;
}

export class LocalConnection extends Connection {
  override readonly local = true;
  readonly #post: (message: ToLocalTable) => void;

  constructor(id: string) {
    const worker = new Worker(new URL("./local.worker.ts", import.meta.url), { type: "module" });
    const post = (message: ToLocalTable): void => worker.postMessage(message);
    post({ open: id, plan: plans.get(id) });
    plans.delete(id);
    super(deviceKey(), (events) => {
      worker.onmessage = ({ data }: MessageEvent<string[]>) => data.forEach(events.received);
      queueMicrotask(events.opened);
      return { send: (frame) => post({ frame }), close: () => worker.terminate() };
    });
    this.#post = post;
  }

  /** Seats another person who shares this device. */
  async addPerson(name: string, seat?: Seat): Promise<Answer> {
    this.#post({ addPerson: name, seat });
    // The table takes its messages in order, so this answers once the person is seated.
    return this.send({ type: "configure" });
  }
}

export const connectLocal = (id: string): LocalConnection => new LocalConnection(id);
