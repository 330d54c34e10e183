/** The site behind a front that can act as a later release, or answer badly. */
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

const TEXT = /html|javascript|json|css/;

export async function openFront(origin: string) {
  const sockets = new Set();
  let released = false;
  const front = {
    url: "",
    /** Answers in the site's place by giving `[status, html]`. */
    interfere: (_path: string) => undefined,
    /** From now on every script and style sheet has a new name. */
    release: () => (released = true),
    /** As a server does when it starts again. */
    hangUp() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const rename = (text) =>
    text.replace(/(?<=(?:assets|\.)\/[\w.-]+[-.][\w-]{8})(?=\.(js|css)\b)/g, ".2");

  const server = createServer(async (request, response) => {
    const { url, method } = request;
    const gone = released && /^\/assets\/.*(?<!\.2)\.(js|css)$/.test(url);
    const [status, html] = front.interfere(url) ?? (gone ? [404] : []);
    if (status) return response.writeHead(status, { "content-type": "text/html" }).end(html);
    const answer = await fetch(origin + url.replace(/\.2(?=\.(js|css)$)/, ""), {
      method,
      headers: { "content-type": "application/json" },
      body: method === "POST" ? Buffer.concat(await request.toArray()) : undefined,
    });
    const type = answer.headers.get("content-type") ?? "";
    const body = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { "content-type": type });
    response.end(released && TEXT.test(type) ? rename(`${body}`) : body);
  }).listen(0, "127.0.0.1");
  server.on("upgrade", ({ url, headers }, socket) => {
    const behind = connect(Number(new URL(origin).port), "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    behind.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(behind).pipe(socket);
    for (const end of [socket, behind]) sockets.add(end.on("error", () => end.destroy()));
  });
  await once(server, "listening");
  onTestFinished(() => {
    front.hangUp();
    server.close().closeAllConnections();
  });
  front.url = `http://127.0.0.1:${server.address().port}`;
  return front;
}
