/** A stand-in for the network between a browser and the server: it can lag, and it can fail. */
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

export interface Relay extends Disposable {
  url: string;
  /** Milliseconds added to each round trip. */
  delay: number;
  /** Drops every connection, and each new one until `restore`. */
  cut(): void;
  restore(): void;
}

export async function startRelay(origin: string): Promise<Relay> {
  const sockets = new Set<Socket>();
  let down = false;

  function carry(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on("data", (data) => setTimeout(() => to.write(data), relay.delay / 2));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      setTimeout(() => to.end(), relay.delay / 2);
    });
  }

  const server = createServer({ noDelay: true }, (browser) => {
    if (down) return void browser.destroy();
    const upstream = connect({
      host: "127.0.0.1",
      port: Number(new URL(origin).port),
      noDelay: true,
    });
    carry(browser, upstream);
    carry(upstream, browser);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();

  const relay: Relay = {
    url: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
    delay: 0,
    cut() {
      down = true;
      for (const socket of sockets) socket.destroy();
    },
    restore() {
      down = false;
    },
    [Symbol.dispose]() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
