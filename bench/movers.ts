/** Our tables and the bare object's behind one interface, so that one loop times both. */
import { once } from "node:events";
import { nanoid } from "nanoid";
import { type Entry, Party, type PartyOptions } from "./party.ts";
import { socketUrl } from "./socket-client.ts";

export interface Mover extends Disposable {
  /** Makes one move, and gives the milliseconds until it was confirmed. */
  move(): Promise<number>;
  /** Makes the next tables now, so that making them is not counted as the cost of moves. */
  prepare?(): Promise<void>;
}

/** Moves on to a new table whenever a game ends. */
export async function ourMover(
  origin: string,
  entry: Entry,
  options?: PartyOptions,
): Promise<Mover> {
  const parties = [await Party.start(origin, entry, options)];
  const finished: Party[] = [];
  async function move(): Promise<number> {
    parties[0] ??= await Party.start(origin, entry, options);
    const time = await parties[0].move();
    // The other seats' frames and the bots' replies must not fall into whatever is timed next.
    await parties[0].settled();
    if (time !== null) return time;
    finished.push(...parties.splice(0, 1));
    return move();
  }
  async function prepare(): Promise<void> {
    const wanted = finished.length + 2;
    for (const party of finished.splice(0)) party.close();
    while (parties.length < wanted) parties.push(await Party.start(origin, entry, options));
  }
  const close = (): void => {
    for (const party of [...parties, ...finished]) party.close();
  };
  return { move, prepare, [Symbol.dispose]: close };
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
