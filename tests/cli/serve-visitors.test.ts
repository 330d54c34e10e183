import { afterAll, beforeAll, expect, test } from "vitest";
import { host } from "#bench/hosting.ts";
import { createTable } from "#bench/party.ts";
import { miss, signal, stalledWatcher, tableFiles } from "#bench/visitors.ts";
import { openFront, trustedHeaders } from "#cli/serve/front.ts";
import { build } from "#scripts/build.ts";

const key = "k".repeat(22);
let server = null;
let front = null;
let url = "";

beforeAll(async () => {
  await build();
  server = await host("worker/index.ts");
  front = await openFront("127.0.0.1", 0, Number(new URL(server.url).port));
  url = `http://127.0.0.1:${front.port}`;
}, 240_000);

afterAll(async () => {
  front[Symbol.dispose]();
  await server[Symbol.asyncDispose]();
});

test("unknown tables are limited and leave no file, and a real one still answers", async () => {
  const { id, url: link } = await createTable(url, { game: "golf", key });
  const files = tableFiles(server.data);
  const statuses = await miss(url, 130);
  expect([statuses[0], statuses.at(-1)]).toEqual([404, 429]);
  expect(tableFiles(server.data)).toEqual(files);
  expect((await fetch(`${url}/api/tables/${id}`)).status).toBe(200);
  expect(link).toBe(`${url}/t/${id}`);
});

test("a watcher that does not read is closed once it is far behind", async () => {
  const { id } = await createTable(url, { game: "golf", key });
  const watcher = await stalledWatcher(server.url, id);
  await signal(url, id, key, 60);
  let tail = "";
  watcher.on("data", (chunk) => (tail = (tail + chunk).slice(-50))).resume();
  await expect.poll(() => tail, { timeout: 20_000 }).toContain("Too far behind");
  watcher.destroy();
});

test("a file that is gone is an uncached 404, and every page is the site", async () => {
  for (const path of ["/assets/gone.js", "/assets/gone", "/gone.js"]) {
    const { status, headers } = await fetch(url + path);
    expect([status, headers.get("Cache-Control")]).toEqual([404, "no-store"]);
  }
  const site = await (await fetch(url)).text();
  const pages = ["/you", "/rules/golf", "/games/golf/play", "/local/a/replay/1"];
  for (const path of [...pages, "/nowhere"]) {
    const response = await fetch(url + path, { redirect: "manual" });
    expect([response.status, await response.text()]).toEqual([200, site]);
    // Only the Worker, whose requests are counted, adds this header.
    expect(response.headers.has("X-Robots-Tag")).toBe(!pages.includes(path));
  }
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "::ffff:192.0.2.7"],
  ["2001:db8::1", "2001:db8::1"],
  ["127.0.0.1", "203.0.113.9"],
  ["::ffff:127.0.0.1", "203.0.113.9"],
  ["::1", "203.0.113.9"],
])("a request from %s that names another address counts against %s", (peer, counted) => {
  const headers = { "cf-connecting-ip": "203.0.113.9", "mf-original-url": "x", host: "a" };
  expect(trustedHeaders(headers, peer)).toEqual({ "cf-connecting-ip": counted, host: "a" });
});
