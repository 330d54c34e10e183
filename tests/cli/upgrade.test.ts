/** Today's server on the data folder of each format, and on a backup. */
import { execFile, execFileSync } from "node:child_process";
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { promisify } from "node:util";
import { brotliDecompressSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createTable } from "#bench/party.ts";
import { SocketClient } from "#bench/socket-client.ts";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { closeAll, type Server, startServer } from "#tests/browser/harness.ts";
import { digestOfView } from "#tests/fixtures/facts.ts";
import { fixturePath, formatsOf, readFixture } from "#tests/fixtures/read.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
}, 120_000);
afterAll(closeAll);

const read = async (path) => (await fetch(`${server.url}/api/tables/${path}`)).json();

async function askPlayer(path, key) {
  const request = { method: "POST", body: JSON.stringify({ key }) };
  return (await fetch(`${server.url}/api/player/${path}`, request)).json();
}

/** Marks each table and Player as used just now, or it would one day have expired. */
function putOffExpiry() {
  const now = Date.now();
  // A table is JSON. A Player is in V8's serial form, where "N" comes before a double.
  const double = Buffer.from(Float64Array.of(now).buffer).toString("latin1");
  for (const file of globSync(join(server.data, "do/*{Table,Player}/*.sqlite"))) {
    if (file.endsWith("metadata.sqlite")) continue;
    const database = new DatabaseSync(file);
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    database.close();
    const bytes = readFileSync(file, "latin1")
      .replace(/(?<="usedAt":)\d{13}/g, String(now))
      .replace(/(?<=usedAtN).{8}/gs, () => double);
    writeFileSync(file, bytes, "latin1");
  }
}

function connect(id, name, key) {
  const player = new SocketClient(server.url, id, name, key);
  onTestFinished(() => player.close());
  return player;
}

/** Waits until everyone has heard the newest state that any of them has. */
async function inStep(players) {
  const states = await Promise.all(players.map((player) => player.until()));
  const newest = Math.max(...states.map(({ seq }) => seq));
  return Promise.all(players.map((player) => player.until(({ seq }) => seq >= newest)));
}

async function play(game, players, moves = Infinity) {
  const random = seeded(1);
  for (let made = 0; made < moves; made++) {
    const states = await inStep(players);
    const due = states.findIndex(({ seat, waitingOn }) => waitingOn.includes(seat));
    if (due < 0) return;
    await players[due].order({ type: "move", move: game.bots.random(states[due].view, random) });
  }
}

async function takeBack(players) {
  const states = await inStep(players);
  const mover = players[states.findIndex((state) => state.takeBack)];
  await mover.order({ type: "takeBack" });
  for (const other of players)
    if (other !== mover) await other.order({ type: "answerTakeBack", agree: true });
}

describe.each(formatsOf("data-folder"))("a data folder in format %i", (format) => {
  const archive = brotliDecompressSync(readFileSync(fixturePath(`data-folder-${format}.tar.br`)));
  const tar = (...args) => execFileSync("tar", ["-xf", "-", ...args], { input: archive });
  const tables = JSON.parse(tar("-O", "tables.json"));
  const sitAt = ({ id, players }) => players.map(({ name, key }) => connect(id, name, key));

  beforeAll(async () => {
    await server.stop();
    rmSync(server.data, { recursive: true });
    tar("-C", dirname(server.data), "data");
    putOffExpiry();
    await server.restart();
  }, 120_000);

  test.each(tables)("opens a $phase $game whole, and moves on", async (table) => {
    const { id, game, phase, moves, history } = table;
    const players = sitAt(table);
    const states = await inStep(players);
    expect(
      states.map((state) => [state.phase, state.moves, digestOfView(game, state.view)]),
    ).toEqual(table.players.map(({ digest }) => [phase, moves, digest]));
    expect(await read(`${id}/history`)).toMatchObject(history);

    if (phase === "playing") {
      await takeBack(players);
      expect((await inStep(players))[0].moves).toBe(moves - 1);
    } else {
      for (const player of players) await player.order({ type: "rematch" });
      await players[0].until(({ phase }) => phase === "playing");
    }
    await play(games[game], players, 1);
  });

  // Format 1 had no bench, seasons or Players.
  if (format > 1) {
    const evening = JSON.parse(tar("-O", "evening.json"));

    test("keeps a table's bench and seasons, and seats the bench in the next game", async () => {
      const members = sitAt(evening);
      await inStep(members);
      const names = (people) => people.map(({ name }) => name);
      expect(names(members[0].table.bench)).toEqual(evening.bench);
      expect(await read(`${evening.id}/history`)).toMatchObject(evening.history);
      for (const member of members)
        if (member.state.phase === "finished") await member.order({ type: "rematch" });
      await members[0].until(({ phase }) => phase === "playing");
      expect(names(members[0].table.seats)).toEqual(expect.arrayContaining(evening.bench));
    });

    test("keeps a Player's values and results", async () => {
      expect(await askPlayer("sync", evening.players[0].key)).toMatchObject(evening.player);
    });
  }

  test("plays every table to its end after a restart, with records that verify", async () => {
    await server.restart();
    for (const table of tables) {
      const { id, game, phase, moves } = table;
      const players = sitAt(table);
      expect((await inStep(players))[0].moves).toBe(phase === "playing" ? moves : 1);
      await play(games[game], players);
      for (const number of [1, 2]) {
        const record = await read(`${id}/record?game=${number}`);
        expect(verifyRecord(record, games[game]).error, `${game} ${number}`).toBeUndefined();
      }
      const { standings } = await read(`${id}/history`);
      expect(standings[game].map(({ played }) => played)).toEqual(players.map(() => 2));
    }
  }, 120_000);
});

test("a backup in format 1 brings back a record, and a Player in each state", async () => {
  const { keys, table, values, publicKey } = readFixture("player-1.json");
  await server.stop();
  const restore = ["cli/main.ts", "restore", fixturePath("backup-1.sqlar"), "--data", server.data];
  execFileSync(process.execPath, restore);
  putOffExpiry();
  await server.restart();
  expect([await read(`${table}/record`)]).toEqual(readFixture("records-1-0.2.0.json"));
  expect(await askPlayer("sync", keys.kept)).toMatchObject({ state: "kept", values });
  expect(await askPlayer("push-key", keys.kept)).toEqual({ publicKey });
  expect(await askPlayer("sync", keys.moved)).toEqual({ state: "moved", key: keys.kept });
  for (const state of ["revoked", "forgotten"])
    expect(await askPlayer("sync", keys[state])).toEqual({ state });
}, 120_000);

test("the first bot written for protocol 1 still plays a whole game", async () => {
  const key = "k".repeat(22);
  const { id } = await createTable(server.url, { game: "golf", key, options: { holes: 2 } });
  const host = connect(id, "Ann", key);
  await host.until();
  await host.order({ type: "sit" });
  const script = join(dirname(server.data), "bot.mjs");
  writeFileSync(script, readFileSync(fixturePath("protocol-1-bot.txt")));
  const bot = promisify(execFile)(process.execPath, [script, `${server.url}/t/${id}`]);
  onTestFinished(() => void bot.child.kill());
  await expect.poll(() => host.table.seats[1]?.name, { timeout: 30_000 }).toBe("Robo");
  await host.order({ type: "start" });
  const isOver = ({ phase }) => phase === "finished";
  while (!isOver(await host.until((state) => isOver(state) || state.waitingOn.includes(0))))
    await play(games.golf, [host], 1);
  expect([(await bot).stderr, host.state.result.ending]).toEqual(["", "played"]);
});
