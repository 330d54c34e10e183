/** The two ways to a table: a socket that reconnects, and a table in this process. */
import { findGame } from "#shared/games/index.ts";
import type { WireEvents } from "#shared/protocol/client.ts";
import { LiveSocket } from "#shared/protocol/socket.ts";
import { makeSecret } from "#shared/random/fair.ts";
import { seeded } from "#shared/random/random.ts";
import { DeviceTable, type LocalPlan } from "#shared/table/device.ts";
import { askServer } from "../api.ts";

/** Connects, and gives the way to send. */
export type Connect = (events: WireEvents) => (text: string) => void;

interface Link {
  origin: string;
  id: string;
}

/** A socket cannot say why it was refused, so the API is asked first. */
export const checkTable = ({ origin, id }: Link): Promise<unknown> =>
  askServer(origin, `/tables/${id}`);

export const connectOnline =
  ({ origin, id }: Link): Connect =>
  (events) => {
    const address = `${origin.replace("http", "ws")}/api/tables/${id}/socket`;
    const socket = new LiveSocket(address, events, Date.now);
    process.stdin.on("keypress", () => socket.hurry());
    return (text) => socket.send(text);
  };

export const connectLocally =
  (plan: LocalPlan): Connect =>
  (events) => {
    const table = DeviceTable.create("terminal", plan, {
      findGame,
      makeSecret,
      report: console.error,
      now: Date.now,
      random: seeded(Math.random() * 2 ** 32),
      send: (text) => queueMicrotask(() => events.received(text)),
    });
    let alarm: NodeJS.Timeout | undefined;
    function act(change: () => void): void {
      change();
      clearTimeout(alarm);
      if (table.dueAt < Infinity)
        alarm = setTimeout(act, Math.max(0, table.dueAt - Date.now()), () => table.advance());
    }
    queueMicrotask(events.opened);
    return (text) => act(() => table.receive(text));
  };
