/** WebKitGTK, which is Safari's engine, over plain WebDriver on a display of its own. */
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { closeLater } from "../harness/cleanup.ts";
import { clickAt, type Engine, makeHome, startProgram, WINDOW } from "./engine.ts";

async function startDisplay(): Promise<string> {
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = startProgram(
    "Xvfb",
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [number] = await once(xvfb.stdout, "data");
  return `:${String(number).trim()}`;
}

/** The driver cannot be asked to choose one. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(driver: string): Promise<Engine> {
  const home = makeHome();
  const [DISPLAY, port] = await Promise.all([startDisplay(), freePort()]);
  const child = startProgram(driver, [`--port=${port}`], {
    stdio: "ignore",
    // With no GPU, its compositor's thread now and then brings the whole engine down.
    env: { PATH: process.env.PATH, HOME: home, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });

  async function call(method: string, path: string, body?: object) {
    const request = {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    };
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, request).catch((cause) => {
      throw new Error(`WebKit did not answer ${path} ${request.body?.slice(0, 80)}`, { cause });
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  while (child.exitCode === null && !(await call("GET", "/status").catch(() => null)))
    await sleep(50);
  const { sessionId } = await call("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  // After a crash there is no session to end, and the driver must still be stopped.
  closeLater(() => call("DELETE", session).catch(() => {}));
  await call("POST", `${session}/window/rect`, WINDOW);

  return {
    open: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (place) => call("POST", `${session}/actions`, { actions: clickAt(place) }),
    async screenshot() {
      // The driver waits for the next paint, which a still page never makes.
      const script = "document.body.animate({ opacity: [1, 0.99] }, 2000)";
      await call("POST", `${session}/execute/sync`, { script, args: [] });
      return call("GET", `${session}/screenshot`);
    },
  };
}
