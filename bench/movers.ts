/** Our tables and the bare object's behind one interface, so that one loop times both. */
import { once } from "node:events";
import { nanoid } from "nanoid";
import { type Entry, Party, type PartyOptions } from "./party.ts";
import { socketUrl } from "./player.ts";

export interface Mover extends Disposable {
  /** Makes one move, and gives the milliseconds until it was confirmed. */
  move(): Promise<number>;
}

/** Moves on to a new table whenever a game ends. */
export async function ourMover(
  origin: string,
  entry: Entry,
  options?: PartyOptions,
): Promise<Mover> {
  let party = await Party.start(origin, entry, options);
  async function move(): Promise<number> {
    const time = await party.move();
    if (time !== null) return time;
    party.close();
    party = await Party.start(origin, entry, options);
    return move();
  }
  return { move, [Symbol.dispose]: () => party.close() };
}

export async function bareMover(origin: string): Promise<Mover> {
  const url = socketUrl(origin, nanoid());
  const sockets = Array.from({ length: 4 }, () => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  let n = 0;
  return {
    async move() {
      // The seats take turns, as ours do.
      const sender = ++n % sockets.length;
      const arrivals = sockets.map((socket) =>
        once(socket, "message").then(() => performance.now()),
      );
      const sentAt = performance.now();
      sockets[sender]?.send(JSON.stringify({ type: "move", n, move: { type: "draw" } }));
      return ((await Promise.all(arrivals))[sender] ?? Number.NaN) - sentAt;
    },
    [Symbol.dispose]() {
      for (const socket of sockets) socket.close();
    },
  };
}

export async function repeat<T>(times: number, action: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await action());
  return results;
}
