/** Stands between the clients and the server, so that a connection can be cut at any byte. */
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { pick, type Random } from "#shared/random/random.ts";

export interface Relay extends Disposable {
  url: string;
  /** Cuts one WebSocket, and says whether there was one. */
  cut(random: Random): boolean;
}

export async function startRelay(target: string): Promise<Relay> {
  const { hostname, port } = new URL(target);
  const all = new Set<Socket>();
  const upgraded = new Map<Socket, Socket>();

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    far.once("data", (head) => {
      if (head.subarray(0, 12).toString() === "HTTP/1.1 101") upgraded.set(near, far);
    });
    near.pipe(far).pipe(near);
    all.add(near);
    for (const end of [near, far]) {
      end.on("error", () => {});
      end.on("close", () => {
        near.destroy();
        far.destroy();
        all.delete(near);
        upgraded.delete(near);
      });
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    cut(random) {
      if (upgraded.size === 0) return false;
      const [near, far] = pick([...upgraded], random);
      upgraded.delete(near);
      if (random.below(2) === 0) near.destroy();
      else {
        // The worst case: commands still arrive for a moment, and their answers are lost.
        far.unpipe(near).resume();
        setTimeout(() => near.destroy(), 10 + random.below(60));
      }
      return true;
    },
    [Symbol.dispose]() {
      server.close();
      for (const socket of all) socket.destroy();
    },
  };
}
