import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { addressOf } from "#worker/address.ts";
import app from "#worker/index.ts";
import { call, makeTable, openSocket, SITE } from "./client.ts";

const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

test.each([
  ["2001:db8:0:1::1", "2001:0DB8:0000:0001:ffff:1:2:3", true],
  ["2001:db8::1:2:3:4", "2001:db8::", true],
  ["2001:db8::1:2:3:4:5", "2001:db8::", false],
  ["::ffff:192.0.2.1", "192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
])("%s and %s count as one: %s", (a, b, same) => {
  const [first, second] = [a, b].map((address) => addressOf(new Request(SITE, from(address))));
  expect(first === second).toBe(same);
});

test("a network that keeps missing wakes no more objects, and keeps its own table", async () => {
  const id = await makeTable();
  const statusOf = async (path, host) => (await call(path, from(`2001:db8::${host}`))).status;
  for (let asked = 0; asked < 130; asked++) {
    expect(await statusOf(`/api/tables/${id}/record`, 1)).toBe(404);
  }
  let missed = 0;
  while (missed < 200 && (await statusOf("/api/tables/3333333333", missed)) === 404) missed++;
  expect(missed).toBeGreaterThanOrEqual(60);
  expect(missed).toBeLessThanOrEqual(120);
  expect(await statusOf(`/api/tables/${id}`, 1)).toBe(200);
  expect((await call("/api/tables/3333333333")).status).toBe(404);
  const TABLES = { getByName: vi.fn() };
  const again = await app.request("/api/tables/4444444444", from("2001:db8::"), { ...env, TABLES });
  expect([again.status, TABLES.getByName.mock.calls]).toEqual([429, []]);
});

test.each([
  [[{ retryable: true }], 200, 2],
  [[{ retryable: true }, { retryable: true }], 503, 2],
  [[{ retryable: true, overloaded: true }], 503, 1],
  [[{}], 503, 1],
])("an object that fails with %j gives %i after %i stubs", async (faults, status, stubs) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const getByName = vi.fn(() => {
    const fault = faults[getByName.mock.calls.length - 1];
    const error = Object.assign(new Error("5555555555"), fault);
    return {
      status: () => (fault ? Promise.reject(error) : Promise.resolve({ ok: true, answer: "{}" })),
    };
  });
  const response = await app.request("/api/tables/5555555555", {}, { TABLES: { getByName } });
  expect([response.status, getByName.mock.calls.length]).toEqual([status, stubs]);
  expect(log.mock.calls.join()).not.toContain("5555555555");
  log.mockRestore();
});

test("the lobby answers a ping, and closes a visitor that does not read", async () => {
  const visitor = await openSocket("/api/lobby/socket?game=broken-ark");
  visitor.raw("ping");
  await visitor.until(() => visitor.frames.at(-1)?.type === "pong");
  const stalled = await call("/api/lobby/socket?game=golf", { headers: { Upgrade: "websocket" } });
  await runInDurableObject(env.LOBBY.getByName("lobby"), (lobby, state) => {
    const options = "x".repeat(50_000);
    for (let change = 0; change < 100; change++) {
      lobby.list({ id: "large", game: "golf", createdAt: 1, seats: [], options });
    }
    const [socket] = state.getWebSockets("golf");
    expect(socket.readyState).toBe(WebSocket.CLOSING);
    expect(socket.bufferedAmount).toBeLessThan(2_000_000);
  });
  expect([stalled.status, visitor.closed]).toEqual([101, null]);
});
