import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTable } from "#bench/party.ts";
import { SocketClient } from "#bench/socket-client.ts";
import { copyDatabase } from "#cli/data/database.ts";
import { databasesIn, repair } from "#cli/data/repair.ts";
import { closeAll, type Server, startServer } from "#tests/browser/harness.ts";

const KEY = "k".repeat(22);
const PLAYER = "do/tableside-Player/ab12.sqlite";
const folder = fs.mkdtempSync(join(tmpdir(), "tableside-data-"));
const fresh = () => fs.mkdtempSync(join(folder, "case-"));

/** Root ignores file modes, so its child gives up the capability that lets it. */
const AS_OWNER = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

function tableside(...args) {
  const [program, ...rest] = [...AS_OWNER, process.execPath, "cli/main.ts", ...args];
  return new Promise((resolve) =>
    execFile(program, rest, { timeout: 50_000 }, (error, stdout, stderr) =>
      resolve([error?.code ?? 0, stdout + stderr]),
    ),
  );
}

function query(file, sql) {
  using database = new DatabaseSync(file, { readBigInts: true });
  return database.prepare(sql).all();
}

/** A data folder with one object, of a class that nothing in the command line names. */
function folderWith(name, data = fresh()) {
  fs.mkdirSync(dirname(join(data, PLAYER)), { recursive: true });
  query(join(data, PLAYER), `CREATE TABLE person AS SELECT '${name}' AS name`);
  return data;
}

const nameIn = (data) => query(join(data, PLAYER), "SELECT name FROM person")[0].name;

const DAMAGES = {
  overwritten: (bytes) => Buffer.alloc(bytes.length, "junk"),
  "cut short": (bytes) => bytes.subarray(0, bytes.length - 3000),
  "spoilt inside": (bytes) => bytes.fill(7, 4096, 4200),
  emptied: () => "",
};

function damage(file, change = DAMAGES.overwritten) {
  fs.writeFileSync(file, change(fs.readFileSync(file)));
  fs.utimesSync(file, 0, 0);
}

afterAll(async () => {
  await closeAll();
  execFileSync("chmod", ["-R", "u+w", folder]);
  fs.rmSync(folder, { recursive: true });
});

describe("with a server", () => {
  let server: Server;
  const status = async (id) => (await fetch(`${server.url}/api/tables/${id}`)).status;
  const newTable = async () =>
    (await createTable(server.url, { game: "golf", key: KEY, listed: true })).id;

  beforeAll(async () => {
    server = await startServer();
  }, 120_000);

  test("a backup taken in mid-game comes back at that move, over the logs of a crash", async () => {
    const [id, file] = [await newTable(), join(fresh(), "saved")];
    const ann = new SocketClient(server.url, id, "Ann", KEY);
    for (const order of [{ type: "sit" }, { type: "addBot", bot: "easy" }, { type: "start" }])
      await ann.order(order);
    await ann.until(({ waitingOn }) => waitingOn.join() === "0");
    const { moves, view } = ann.state;
    expect(await tableside("backup", file, "--data", server.data)).toEqual([
      0,
      expect.stringContaining("Table: 1"),
    ]);
    expect(fs.statSync(file).mode & 0o077).toBe(0);
    await ann.order({ type: "concede" });
    ann.close();
    const later = await newTable();

    const restore = () => tableside("restore", file, "--data", server.data);
    expect(await restore()).toEqual([1, expect.stringContaining("Another Tableside is using")]);
    await server.kill();
    expect((await restore())[0]).toBe(0);
    await server.restart();
    const back = new SocketClient(server.url, id, "Ann", KEY);
    expect(await back.until(() => true)).toMatchObject({ phase: "playing", seat: 0, moves, view });
    back.close();
    expect(await status(later)).toBe(404);
  });

  test("a start rebuilds all but a table's own file, alarms included", async () => {
    const files = () => databasesIn(server.data);
    const sound = await newTable();
    const schedule = join(server.data, "do/tableside-Table/metadata.sqlite");
    const alarms = () => query(schedule, "SELECT actor_id, scheduled_time FROM _cf_ALARM");
    await server.stop();
    const [before, old] = [alarms(), files()];
    expect(before.length).toBeGreaterThan(0);
    for (const path of old.filter((each) => /Lobby|^ratelimit|^cache|metadata/.test(each)))
      damage(join(server.data, path));
    fs.writeFileSync(join(server.data, "lock"), "junk".repeat(500));

    await server.restart();
    const doomed = await newTable();
    expect((await (await fetch(`${server.url}/api/tables`)).json()).tables[0].id).toBe(doomed);
    await server.stop();
    expect(alarms()).toEqual(expect.arrayContaining(before));

    const path = files().find((each) => each.includes("-Table/") && !old.includes(each));
    damage(join(server.data, path));
    const child = spawn(process.execPath, [
      "cli/main.ts",
      "serve",
      "--port=0",
      "--data",
      server.data,
    ]);
    let said = "";
    child.stderr.on("data", (chunk) => (said += chunk));
    const [banner] = await once(child.stdout, "data");
    const answer = await fetch(`${/http\S+/.exec(banner)[0]}/api/tables/${sound}`);
    child.kill();
    await once(child, "close");
    expect(answer.status).toBe(200);
    expect(said).toContain(`${join(server.data, path)} is damaged`);
  });
});

test.each([".", dirname(PLAYER), PLAYER])(
  "a start is refused when %s is read-only",
  async (path) => {
    const data = folderWith("Ann");
    fs.chmodSync(join(data, path), 0o500);
    expect(await tableside("serve", "--port", "0", "--data", data)).toEqual([
      1,
      expect.stringMatching(`Tables cannot be kept in .*'${join(data, path)}'`),
    ]);
  },
);

test.each(Object.entries(DAMAGES))(
  "an object's file that is %s is named, and kept",
  (_, change) => {
    const data = folderWith("Ann");
    damage(join(data, PLAYER), change);
    const bytes = fs.readFileSync(join(data, PLAYER));
    expect(repair(data)).toEqual({ rebuilt: [], damaged: [PLAYER] });
    expect(fs.readFileSync(join(data, PLAYER))).toEqual(bytes);
  },
);

test("another program's file in the data folder is left alone", () => {
  const file = join(fresh(), "cache/photos/index.sqlite");
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, "not ours");
  expect(repair(join(file, "../../.."))).toEqual({ rebuilt: [], damaged: [] });
  expect(fs.readFileSync(file, "utf8")).toBe("not ours");
});

test("a copy taken during writes and checkpoints is whole, and has every commit before it", async () => {
  const file = join(fresh(), "busy.sqlite");
  const writer = spawn(process.execPath, [
    "--eval",
    `const db = new (require("node:sqlite").DatabaseSync)(process.argv[1]);
     db.exec(\`PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 100; CREATE TABLE t (n, pad);
       INSERT INTO t SELECT 0, zeroblob(3000) FROM json_each('[1,2,3,4,5,6,7,8,9]')\`);
     console.log();
     for (;;) db.exec("UPDATE t SET n = n + 1");`,
    file,
  ]);
  try {
    await once(writer.stdout, "data");
    let last = 0n;
    for (let index = 0; index < 100; index++) {
      copyDatabase(file, `${file}.${index}`);
      const rows = query(`${file}.${index}`, "SELECT n, count(*) AS count FROM t GROUP BY n");
      expect(rows.map(({ count }) => count)).toEqual([9n]);
      expect(rows[0].n).toBeGreaterThanOrEqual(last);
      last = rows[0].n;
    }
    expect(last).toBeGreaterThan(0n);
  } finally {
    writer.kill();
  }
});

test("an object that is deleted, or only just made, while it is copied is left out", () => {
  const place = fresh();
  fs.writeFileSync(join(place, "new"), "");
  for (const name of ["new", "gone"]) copyDatabase(join(place, name), join(place, "copy"));
  expect(fs.readdirSync(place)).toEqual(["new"]);
});

describe("a backup of any class of object", () => {
  const file = join(folder, "ann.backup");
  beforeAll(() => tableside("backup", file, "--data", folderWith("Ann")));

  test("is restored, and the restore can be undone", async () => {
    const data = folderWith("Bob");
    const [, said] = await tableside("restore", file, "--data", data);
    expect([said, nameIn(data)]).toEqual([expect.stringContaining("Player: 1"), "Ann"]);
    await tableside("restore", /undo this, restore (.*)/.exec(said)[1], "--data", data);
    expect(nameIn(data)).toBe("Bob");
  });

  test.each([
    ...Object.entries(DAMAGES),
    ["changed in one byte", (bytes) => bytes.fill(bytes[8180] ^ 1, 8180, 8181)],
  ])("that is %s restores nothing", async (_, change) => {
    const [data, bad] = [folderWith("Bob"), join(fresh(), "bad")];
    fs.writeFileSync(bad, change(fs.readFileSync(file)));
    expect(await tableside("restore", bad, "--data", data)).toEqual([
      1,
      expect.stringContaining(`${bad} is damaged`),
    ]);
    expect([nameIn(data), ...fs.readdirSync(data)]).toEqual(["Bob", "do", "lock"]);
  });

  test("writes nothing outside the data folder, whatever names it holds", async () => {
    const [data, bad] = [fresh(), join(fresh(), "bad")];
    fs.copyFileSync(file, bad);
    query(bad, "UPDATE sqlar SET name = 'do/../../../out.sqlite'");
    expect((await tableside("restore", bad, "--data", join(data, "in")))[0]).toBe(1);
    expect(fs.readdirSync(data)).toEqual(["in"]);
  });

  test("is not overwritten", async () => {
    expect(await tableside("backup", file, "--data", folderWith("Bob"))).toEqual([
      1,
      expect.stringContaining("exists already"),
    ]);
  });

  test("names a damaged file that it left out, and such a folder is not restored", async () => {
    const [data, into] = [folderWith("Ann"), fresh()];
    damage(join(data, PLAYER), DAMAGES.emptied);
    const named = [1, expect.stringContaining(`${PLAYER} is damaged`)];
    expect(await tableside("backup", into, "--data", data)).toEqual(named);
    expect(fs.readdirSync(into)).toEqual([expect.stringMatching(/^tableside-.*\.backup$/)]);
    expect(await tableside("restore", data, "--data", fresh())).toEqual(named);
  });

  test("a restore that was cut off between its two renames is finished by the next command", async () => {
    const data = folderWith("Ann");
    fs.renameSync(join(data, "do"), join(data, "restore-checked"));
    await tableside("restore", "package.json", "--data", data);
    expect(nameIn(data)).toBe("Ann");
  });
});
