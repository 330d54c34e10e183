/** A protocol client inside workerd, against the real Worker. */
import { env, exports } from "cloudflare:workers";
import { findGame } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";

export const SITE = "https://tableside.test";
export const keyOf = (name) => `${name}-`.padEnd(24, "k");
export const stubOf = (id) => env.TABLES.getByName(id);

let addresses = 0;

/** Each call comes from an address of its own unless it says otherwise. */
export const call = (path, { json, headers, ...init } = {}) =>
  exports.default.fetch(SITE + path, {
    ...(json !== undefined && { method: "POST", body: JSON.stringify(json) }),
    headers: { "CF-Connecting-IP": `address-${addresses++}`, ...headers },
    ...init,
  });

export const read = async (path, init) => (await call(path, init)).json();

/** The host is "ann". */
export const makeTable = async (fields = {}) =>
  (await read("/api/tables", { json: { game: "golf", key: keyOf("ann"), ...fields } })).id;

export async function openSocket(path, headers) {
  const { webSocket } = await call(path, { headers: { Upgrade: "websocket", ...headers } });
  const frames = [];
  let wake = () => {};
  const socket = {
    frames,
    closed: null,
    raw: (data) => webSocket.send(data),
    close: () => webSocket.close(1000),
    /** Waits until `find` gives something. */
    async until(find) {
      while (!find()) await new Promise((resolve) => (wake = resolve));
      return find();
    },
  };
  webSocket.addEventListener("message", ({ data }) => {
    frames.push(data === "pong" ? { type: "pong" } : JSON.parse(data));
    wake();
  });
  webSocket.addEventListener("close", ({ code }) => {
    socket.closed = code;
    wake();
  });
  webSocket.accept();
  return socket;
}

export async function join(id, who, { client = crypto.randomUUID(), headers } = {}) {
  const socket = await openSocket(`/api/tables/${id}/socket`, headers);
  const last = (type) => socket.frames.findLast((frame) => frame.type === type);
  const tab = Object.assign(socket, {
    n: 0,
    state: () => last("state"),
    table: () => last("table"),
    /** Gives "ok" or the refusal's code. */
    async send(type, fields = {}) {
      const n = fields.n ?? ++tab.n;
      const seen = socket.frames.length;
      socket.raw(JSON.stringify({ type, n, ...fields }));
      const answer = await socket.until(() =>
        socket.frames.slice(seen).find((frame) => frame.ack === n || frame.n === n),
      );
      return answer.code ?? "ok";
    },
  });
  socket.raw(JSON.stringify({ type: "hello", protocol: 1, key: keyOf(who), name: who, client }));
  await socket.until(() => tab.state() ?? socket.closed);
  return tab;
}

/** A game under way between these people, then these bots. */
export async function playing(people, { bots = [], ...fields } = {}) {
  const id = await makeTable(fields);
  const tabs = [];
  for (const who of people) {
    tabs.push(await join(id, who, { client: "first" }));
    await tabs.at(-1).send("sit");
  }
  for (const bot of bots) await tabs[0].send("addBot", { bot });
  await tabs[0].send("start");
  for (const tab of tabs) await tab.until(() => tab.state().phase === "playing");
  return { id, tabs };
}

const random = seeded(3);

/** Makes one move for whichever tab is due, if the game is still on. Gives the move's tab. */
export async function playOne(tabs) {
  const [first] = tabs;
  const seats = tabs.map((tab) => tab.state().seat);
  await first.until(() => {
    const { phase, waitingOn } = first.state();
    return phase === "finished" || (waitingOn.length && waitingOn.every((s) => seats.includes(s)));
  });
  const { phase, waitingOn, seq } = first.state();
  if (phase === "finished") return null;
  const tab = tabs[seats.indexOf(waitingOn[0])];
  await tab.until(() => tab.state().seq >= seq);
  const { view, turn } = tab.state();
  const move = findGame(tab.table().game).bots.random(view, random);
  const answer = await tab.send("move", { move, turn });
  if (answer !== "ok") throw new Error(answer);
  await first.until(() => first.state().seq > seq);
  return tab;
}

export async function playOut(tabs) {
  while (await playOne(tabs));
}
