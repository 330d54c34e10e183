/** An ordinary Firefox, over WebDriver BiDi. Playwright drives only its own build, or the newest. */
import { once } from "node:events";
import { createInterface } from "node:readline";
import { closeLater } from "../harness/cleanup.ts";
import { clickAt, type Engine, makeHome, startProgram, WINDOW } from "./engine.ts";

async function addressFrom(log: NodeJS.ReadableStream): Promise<string> {
  const lines = [];
  for await (const line of createInterface(log)) {
    const address = /listening on (ws:\S+)/.exec(line)?.[1];
    if (address) return address;
    lines.push(line);
  }
  throw new Error(`Firefox did not start.\n${lines.join("\n")}`);
}

export async function startFirefox(program: string): Promise<Engine> {
  const home = makeHome();
  const flags = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"];
  const { stderr } = startProgram(program, flags, {
    stdio: ["ignore", "ignore", "pipe"],
    env: { PATH: process.env.PATH, HOME: home },
  });
  const socket = new WebSocket(`${await addressFrom(stderr)}/session`);
  stderr.resume();
  await once(socket, "open");

  const answers = new Map();
  socket.onmessage = ({ data }) => {
    const answer = JSON.parse(data);
    answers.get(answer.id)?.(answer);
  };
  async function call(method: string, params: object) {
    const id = answers.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error, message } = await new Promise((settle) => answers.set(id, settle));
    if (error) throw new Error(`Firefox refused ${method}: ${error}. ${message}`);
    return result;
  }
  await call("session.new", { capabilities: {} });
  closeLater(async () => socket.close());
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.setViewport", { context, viewport: WINDOW });

  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await call("script.evaluate", {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    click: (place) => call("input.performActions", { context, actions: clickAt(place) }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
  };
}
