import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveSocket } from "#shared/protocol/socket.ts";

const [SECOND, HOUR] = [1000, 3_600_000];

/** `up` answers pings, `down` refuses, `mute` accepts and says nothing, and `rude` speaks and hangs up. */
let server: "up" | "down" | "mute" | "rude";
let tries: FakeSocket[];

class FakeSocket extends EventTarget {
  readyState = 0;
  sent: string[] = [];

  constructor() {
    super();
    tries.push(this);
    setTimeout(() => {
      if (server === "down") return this.drop();
      this.readyState = 1;
      this.dispatchEvent(new Event("open"));
    }, 20);
  }

  send(text) {
    this.sent.push(text);
    if (server === "mute") return;
    setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: "pong" })), 20);
    if (server === "rude") setTimeout(() => this.drop(), 40);
  }

  drop() {
    this.close();
    this.dispatchEvent(new CloseEvent("close", { code: 1006 }));
  }

  close() {
    this.readyState = 3;
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  server = "up";
  tries = [];
});
afterEach(() => void vi.useRealTimers());

async function connect() {
  const seen = { open: false, texts: [] };
  const events = {
    opened: () => (seen.open = true),
    closed: () => (seen.open = false),
    received: (text) => seen.texts.push(text),
  };
  const socket = new LiveSocket("ws://table.test", events, Date.now);
  await vi.advanceTimersByTimeAsync(2 * SECOND);
  return { socket, seen };
}

async function outage(milliseconds, kind = "down") {
  server = kind;
  tries.at(-1).drop();
  await vi.advanceTimersByTimeAsync(milliseconds);
  server = "up";
}

test("after each outage of up to ten seconds, it is back within one", async () => {
  const { seen } = await connect();
  for (let length = 50; length <= 10 * SECOND; length += 199) {
    await outage(length);
    expect(seen.open).toBe(false);
    await vi.advanceTimersByTimeAsync(SECOND);
    expect(seen.open, `after ${length} ms`).toBe(true);
    await vi.advanceTimersByTimeAsync(2 * SECOND);
  }
});

test.each(["down", "mute", "rude"])(
  "a day of a server that is %s costs few tries",
  async (kind) => {
    const { seen } = await connect();
    await outage(24 * HOUR, kind);
    // The page adds one request to every thirty tries, and the limit is 1,500.
    expect(tries.length).toBeLessThan(1450);
    await vi.advanceTimersByTimeAsync(80 * SECOND);
    expect(seen.open).toBe(true);
  },
);

test.each(["wake", "hurry"])("%s cuts a long pause short, and keeps trying", async (sign) => {
  const { socket, seen } = await connect();
  await outage(HOUR);
  server = "down";
  const before = tries.length;
  socket[sign]();
  await vi.advanceTimersByTimeAsync(10);
  expect(tries.length).toBe(before + 1);
  await vi.advanceTimersByTimeAsync(2 * SECOND);
  server = "up";
  await vi.advanceTimersByTimeAsync(SECOND);
  expect(seen.open).toBe(true);
});

test("an idle socket only pings, and is replaced when the pings go unanswered", async () => {
  const { seen } = await connect();
  await vi.advanceTimersByTimeAsync(60 * SECOND);
  expect([tries.length, tries[0].sent, seen.texts]).toEqual([1, Array(4).fill("ping"), []]);
  server = "mute";
  await vi.advanceTimersByTimeAsync(23 * SECOND);
  expect([tries.length, tries[0].readyState]).toEqual([2, 3]);
});

test.each([0, HOUR])("closed %i ms into an outage, it leaves no timer behind", async (length) => {
  const { socket } = await connect();
  if (length) await outage(length);
  const before = tries.length;
  socket.close();
  await vi.advanceTimersByTimeAsync(100);
  expect([vi.getTimerCount(), tries.length]).toEqual([0, before]);
});
