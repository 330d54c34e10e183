import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { createTable } from "#bench/party.ts";
import { ROOT } from "#cli/package.ts";
import { build } from "#scripts/build.ts";
import { linkFrom } from "#tests/browser/harness/server.ts";

vi.setConfig({ testTimeout: 120_000 });

const DIRECT = [process.execPath, "bin/tableside.js", "serve"];
const NPM = ["npm", "start", "--"];

let folder = "";
const groups = [];

/** The living processes of a group. */
const members = (group) =>
  execFileSync("ps", ["-A", "-o", "pgid=,pid=,stat=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([pgid, , state]) => Number(pgid) === group && !state.startsWith("Z"))
    .map(([, pid, , ...args]) => ({ pid: Number(pid), command: args.join(" ") }));

const untilEmpty = (group) => expect.poll(() => members(group), { timeout: 20_000 }).toEqual([]);

function run([program, ...args], ...flags) {
  const child = spawn(program, [...args, "--data", join(folder, "data"), ...flags], {
    cwd: ROOT,
    detached: true,
    env: { ...process.env, TMPDIR: folder },
  });
  groups.push(child.pid);
  return child;
}

async function start(command, port = "0") {
  const child = run(command, "--port", port);
  const url = await linkFrom(child);
  return { child, url, port: new URL(url).port };
}

async function refusal(...flags) {
  const child = run(DIRECT, ...flags);
  const [message, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect(code).toBe(1);
  expect(message).not.toMatch(/^\s+at /m);
  return message;
}

beforeAll(build, 120_000);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "tableside-"));
});

afterEach(() => {
  for (const group of groups.splice(0))
    if (members(group).length > 0) process.kill(-group, "SIGKILL");
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

test("serves the site with its headers, a table's page and the API", async () => {
  const { url } = await start(DIRECT);
  const { id } = await createTable(url, { game: "golf", key: "k".repeat(22) });
  for (const path of ["/", `/t/${id}`]) {
    const page = await fetch(url + path);
    expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
    expect(await page.text()).toMatch(/^<!doctype html>/i);
  }
  const missing = await fetch(`${url}/api/nothing`, { headers: { "sec-fetch-mode": "navigate" } });
  expect(await missing.json()).toMatchObject({ error: { code: "api/not-found" } });
});

const node = (group) =>
  members(group).findLast(({ command }) => /^\S*node .*tableside\.js/.test(command)).pid;

test.each([
  ["the whole group", DIRECT, (group) => -group],
  ["the command alone", DIRECT, (group) => group],
  ["npm alone", NPM, (group) => group],
  ["the node process under npm", NPM, node],
])("starts again on its port and data after kill -9 of %s", async (_, command, victim) => {
  const { child, url, port } = await start(command);
  expect(members(child.pid).some((member) => member.command.includes("workerd"))).toBe(true);
  const { id } = await createTable(url, { game: "golf", key: "k".repeat(22) });
  process.kill(victim(child.pid), "SIGKILL");
  await start(command, port);
  expect(await (await fetch(`${url}/api/tables/${id}`)).json()).toMatchObject({ id, game: "golf" });
  await untilEmpty(child.pid);
});

test.each([
  ["Ctrl-C", "SIGINT", -1],
  ["SIGTERM", "SIGTERM", 1],
  ["closing its terminal", "SIGHUP", -1],
])("%s stops it, and leaves each database whole in one file", async (_, signal, sign) => {
  const { child, url } = await start(DIRECT);
  const { id } = await createTable(url, { game: "golf", key: "k".repeat(22) });
  process.kill(sign * child.pid, signal);
  expect(await once(child, "exit")).toEqual([0, null]);
  await untilEmpty(child.pid);
  expect(globSync("data/**/*-{wal,shm,journal}", { cwd: folder })).toEqual([]);
  const again = await start(DIRECT);
  expect((await fetch(`${again.url}/api/tables/${id}`)).status).toBe(200);
});

test("a second server is refused the first one's port and its data", async () => {
  const { url, port } = await start(DIRECT);
  expect(await refusal("--port", port, "--data", join(folder, "other"))).toContain(
    `Port ${port} is taken`,
  );
  expect(await refusal("--port", "0")).toContain("Another Tableside is using");
  expect((await fetch(url)).status).toBe(200);
});

test.each([
  [["--port", "eighty"], "A port is a whole number"],
  [["--port", "65536"], "A port is a whole number"],
  [["--host", "my laptop"], "Give an IP address"],
  [["--prot", "1"], "Did you mean --port?"],
])("%j is refused with its cause", async (flags, cause) => {
  expect(await refusal(...flags)).toContain(cause);
});

test("a file is refused as the data folder", async () => {
  writeFileSync(join(folder, "data"), "");
  expect(await refusal("--port", "0")).toContain("Tables cannot be kept in");
});
