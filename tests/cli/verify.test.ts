import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { GAMES, Party } from "#bench/party.ts";
import { closeAll, startServer } from "#tests/browser/harness.ts";
import { recordOf } from "#tests/records/games.ts";

const folder = mkdtempSync(join(tmpdir(), "tableside-verify-"));
const record = recordOf("golf", 3, { holes: 1 });

afterAll(async () => {
  await closeAll();
  rmSync(folder, { recursive: true });
});

function verify(...args) {
  const run = spawnSync(process.execPath, ["cli/main.ts", "verify", ...args], { encoding: "utf8" });
  return [run.status, run.stdout + run.stderr];
}

function saved(text) {
  const path = join(folder, "game.json");
  writeFileSync(path, text);
  return path;
}

test("a sound file exits with 0, also against the hash that was seen", () => {
  const path = saved(`\ufeff${JSON.stringify(record, null, 2)}`);
  expect(verify(path, "--commitment", record.commitment.toUpperCase())).toEqual([
    0,
    expect.stringContaining(`Verified: Golf, ${record.moves.length} moves`),
  ]);
  expect(verify(path, "--commitment", "0".repeat(64))).toEqual([1, expect.stringMatching(/hash/)]);
});

test.each([
  [JSON.stringify({ ...record, moves: record.moves.with(4, { seat: 9, move: {} }) }), /Move 5 /],
  [JSON.stringify(record).slice(0, 900), /cut short/],
  [Buffer.from(`\ufeff${JSON.stringify(record)}`, "utf16le"), /saved as UTF-16/],
  ['{"name": "another program"}', /not a game’s record/],
  [Buffer.alloc(9_000_000, "é"), /too large/],
])("bad file %# exits with 1 and names the cause", (text, cause) => {
  expect(verify(saved(text))).toEqual([1, expect.stringMatching(cause)]);
});

test.each(["", " ", "undefined", "abc123"])("--commitment %j is refused, not skipped", (hash) => {
  expect(verify(saved(JSON.stringify(record)), "--commitment", hash)).toEqual([
    1,
    expect.stringContaining("A hash is 64 characters"),
  ]);
});

test("a missing file is named", () => {
  expect(verify(join(folder, "none.json"))).toEqual([1, expect.stringMatching(/no such file/)]);
});

test("a table's link and a replay's link are checked at their server", async () => {
  const { url } = await startServer();
  const party = await Party.start(url, GAMES[0], { options: { holes: 1 }, bot: "normal" });
  await party.play();
  party.close();
  const link = `${url}/t/${party.id}`;
  expect(verify(link)[0]).toBe(0);
  expect(verify(`${link}/replay/1?move=3`)[0]).toBe(0);
  expect(verify(`看（${link}/replay/1）。`)[0]).toBe(0);
  expect(verify(`${link}/replay/2.`)).toEqual([1, expect.stringMatching(/no such finished game/)]);
});
