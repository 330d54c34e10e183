/**
 * Stands between a network and workerd. Miniflare believes any `CF-Connecting-IP`, and hides from
 * the Worker who sent it, so only what accepts the connection can say where a request is from.
 */
import { once } from "node:events";
import {
  type ClientRequest,
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
} from "node:http";
import { pipeline } from "node:stream";

export const LOOPBACK = "127.0.0.1";

export const isLoopback = (address: string): boolean => /^(::ffff:)?127\.|^::1$/.test(address);

/** Only a proxy on this computer may name the client, and nobody may steer Miniflare. */
export function trustedHeaders(headers: IncomingHttpHeaders, peer: string): IncomingHttpHeaders {
  const named = isLoopback(peer) && headers["cf-connecting-ip"];
  const kept = Object.entries(headers).filter(([name]) => !name.startsWith("mf-"));
  return { ...Object.fromEntries(kept), "cf-connecting-ip": named || peer };
}

/** The head of an answer that goes straight on to a socket. */
function headOf({ statusCode, statusMessage }: IncomingMessage, headers: object): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join("")}\r\n`;
}

/** A stream that fails takes the other with it, and the client tries again. */
const ignore = (): void => {};

export async function openFront(
  host: string,
  port: number,
  workerdPort: number,
): Promise<Disposable & { port: number }> {
  const forward = ({ method, url, headers, socket }: IncomingMessage): ClientRequest =>
    request({
      host: LOOPBACK,
      port: workerdPort,
      method,
      path: url,
      headers: trustedHeaders(headers, socket.remoteAddress ?? "unknown"),
      // A kept connection could be closed by workerd just as it is used again.
      agent: false,
    }).on("error", () => socket.destroy());

  const server = createServer((asked, reply) => {
    const onward = forward(asked).on("response", (answer) => {
      reply.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, reply, ignore);
    });
    reply.on("close", () => onward.destroy());
    asked.pipe(onward);
  }).on("upgrade", (asked, client, early) => {
    client.on("error", ignore);
    forward(asked)
      .on("upgrade", (answer, workerd, first) => {
        client.write(headOf(answer, answer.headers));
        client.write(first);
        workerd.setNoDelay().write(early);
        pipeline(client, workerd, ignore);
        pipeline(workerd, client, ignore);
      })
      .on("response", (answer) => {
        const { "transfer-encoding": _, ...headers } = answer.headers;
        client.write(headOf(answer, { ...headers, connection: "close" }));
        pipeline(answer, client, () => client.destroy());
      })
      .end();
  });
  await once(server.listen(port, host), "listening");
  return {
    port: Object(server.address()).port,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
