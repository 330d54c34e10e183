import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createTable } from "#bench/party.ts";
import { SocketClient } from "#bench/socket-client.ts";
import { readMove } from "#cli/play/input.ts";
import { findEnglish } from "#cli/play/screen.ts";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { closeAll, type Server, startServer } from "#tests/browser/harness.ts";
import { BY_SUIT, bid, start } from "#tests/games/broken-ark/boards.ts";
import { shortOptions } from "#tests/games/kits.ts";

const folder = mkdtempSync(join(tmpdir(), "tableside-play-"));
const env = { ...process.env, XDG_CONFIG_HOME: folder, NO_COLOR: "1", FORCE_COLOR: undefined };
const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });
const children = [];
let server: Server;

beforeAll(async () => {
  server = await startServer();
}, 120_000);

afterAll(async () => {
  for (const child of children) child.kill();
  await closeAll();
  rmSync(folder, { recursive: true });
});

function run(...args) {
  const child = spawn(process.execPath, args, { env });
  children.push(child);
  const terminal = {
    output: "",
    exit: once(child, "exit").then(([code]) => code),
    type: (line) => child.stdin.write(`${line}\r\n`),
    child,
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => {
      terminal.output += chunk;
    });
  return terminal;
}

async function host(game, options) {
  const key = "h".repeat(24);
  const { id, url } = await createTable(server.url, { game, key, options });
  const player = new SocketClient(server.url, id, "Ann", key);
  children.push({ kill: () => player.close() });
  await player.order({ type: "sit" });
  return { player, url };
}

/** The last indented lines are the moves: each with what it does, several after a heading, or an example. */
const movesIn = (output) =>
  (output.match(/(?:^ {2}.*\n)+/gm)?.at(-1) ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .flatMap((line) => {
      if (line.includes(", such as ")) return line.split(", such as ")[1];
      return line.includes("  ") ? line.split("  ")[0] : line.split(": ").at(-1).split(", ");
    });

test.each(Object.keys(games))(
  "%s is played to its end against bots, by typing what it offers",
  async (game) => {
    const options = JSON.stringify(await shortOptions(game));
    const terminal = run("cli/main.ts", "play", game, "--options", options);
    const random = seeded(1);
    let heard = "";
    terminal.child.stdin.on("error", () => {});
    // A line that is not a move is refused in words that mark the end of what has been offered.
    terminal.type("?!");
    terminal.child.stdout.on("data", (chunk) => {
      heard += chunk;
      if (!heard.includes("That is not a move")) return;
      const offered = movesIn(heard);
      heard = "";
      terminal.type(`${offered[random.below(offered.length)] ?? "table"}\n?!`);
    });
    expect(await terminal.exit).toBe(0);
    expect(terminal.output).toContain("Game over (played)");
    expect(terminal.output).not.toContain("\u001b");
  },
);

test.each([
  ["", ["1nt", "1 NT", " 1n ", "１ＮＴ"], { type: "bid", level: 1, strain: "N" }],
  ["P P P P", ["10h", "TH", "t h"], { type: "play", card: "TH" }],
])("after [%s], each of %j is the same move", (calls, forms, move) => {
  const state = bid(start({ hands: BY_SUIT }), calls);
  const frame = { view: games["broken-ark"].view(state, state.due[0]), turn: 1 };
  for (const form of forms)
    expect(
      readMove(form, games["broken-ark"], findEnglish("broken-ark").words, frame).move,
    ).toEqual(move);
});

test("it sits beside others, comes back after a crash, and keeps its seat across runs", async () => {
  const { player, url } = await host("golf");
  const first = run("cli/main.ts", "play", url.toUpperCase(), "--name", "Tess");
  await poll(() => player.table.seats[1]?.name).toBe("Tess");
  await player.order({ type: "start" });
  await poll(() => first.output).toContain("Turn up two");
  await server.restart();
  await poll(() => first.output).toContain("Back.");
  first.type("F 3");
  await poll(() => player.state?.moves).toBe(1);
  first.type("quit");
  expect(await first.exit).toBe(0);

  const second = run("cli/main.ts", "play", url);
  await poll(() => second.output).toContain("Tess (you)");
  const files = readdirSync(join(folder, "tableside"));
  expect(files).toEqual([`${encodeURIComponent(server.url)}.json`]);
  expect(statSync(join(folder, "tableside", files[0])).mode & 0o077).toBe(0);
});

test.each([
  [["chess"], "there is no game"],
  [["broken-ark", "--bots", "hard"], "has 4 seats"],
  [["golf", "--name", " "], "A name needs"],
  [["https://example.test/nothing"], "not a table's link"],
])("%j exits with 1 and says why", (args, reason) => {
  const { status, stderr } = spawnSync(process.execPath, ["cli/main.ts", "play", ...args], {
    encoding: "utf8",
    env,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test("with the server gone and a command unsent, quit, Ctrl-C and the end of input all end it", async () => {
  const { url } = await host("golf");
  const terminals = [1, 2, 3].map(() => run("cli/main.ts", "play", url, "--watch"));
  for (const terminal of terminals) await poll(() => terminal.output).toContain("Seated");
  await server.kill();
  for (const terminal of terminals) {
    await poll(() => terminal.output).toContain("Reconnecting");
    terminal.type("say anyone there?");
  }
  const [quits, ends, interrupts] = terminals;
  quits.type(" Quit");
  ends.child.stdin.end();
  interrupts.child.kill("SIGINT");
  expect(await Promise.all(terminals.map(({ exit }) => exit))).toEqual([0, 1, null]);
  await server.restart();
  expect(quits.output).toContain("may not have reached it");
});

test("lines piped in before quit are all played, and none after it", async () => {
  const { player, url } = await host("golf");
  const terminal = run("cli/main.ts", "play", url);
  terminal.child.stdin.end("say one\nsay two\nquit\nsay three\n");
  expect(await terminal.exit).toBe(0);
  await player.order({ type: "start" });
  const reader = run("cli/main.ts", "play", url);
  await poll(() => reader.output).toMatch(/: one\n.*: two\n/);
  expect(reader.output).not.toContain(": three");
});

test.each([
  ["play golf", 0],
  ["simulate golf --games 1 --bots easy,easy", 0],
  ["--help", 0],
  ["verify package.json", 1],
])("%s keeps its exit code when nothing reads its output", async (line, code) => {
  const { child, exit } = run("cli/main.ts", ...line.split(" "));
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await exit).toBe(code);
});

test("a link to no table exits with 1", async () => {
  const terminal = run("cli/main.ts", "play", `${server.url}/t/2222222222`);
  expect(await terminal.exit).toBe(1);
  await poll(() => terminal.output).toContain("no such table");
});

test("the bot on the protocol page joins by link and finishes a game", async () => {
  const script = join(folder, "bot.mjs");
  writeFileSync(
    script,
    /```js\n([^`]|`[^`])+/.exec(readFileSync("docs/protocol.md", "utf8"))[0].slice(6),
  );
  const { player, url } = await host("golf", { holes: 2 });
  const bot = run(script, url);
  await poll(() => player.table.seats[1]?.name).toBe("Robo");
  await player.order({ type: "start" });
  const random = seeded(1);
  const next = () =>
    player.until(({ phase, waitingOn }) => phase === "finished" || waitingOn.includes(0));
  for (let state = await next(); state.phase === "playing"; state = await next())
    await player.order({ type: "move", move: games.golf.bots.normal(state.view, random) });
  expect([await bot.exit, bot.output, player.state.result.ending]).toEqual([0, "", "played"]);
});

test("a hint gives its reason, and among people needs the host's leave", async () => {
  const alone = run("cli/main.ts", "play", "hearts", "--name", "Bo");
  alone.child.stdin.end("hint\ndo it\n");
  await alone.exit;
  const [, passed] = /Hint: Pass the (.+?)\. .+\./.exec(alone.output);
  expect(alone.output).toContain(`Bo passes the ${passed}`);

  const { player, url } = await host("golf", {});
  const guest = run("cli/main.ts", "play", url, "--name", "Bo");
  await poll(() => guest.output).toContain("Bo (you)");
  await player.order({ type: "start" });
  await poll(() => guest.output).toContain("Hole 1");
  guest.type("hint");
  await poll(() => guest.output).toContain("The host has not allowed hints.");
});

test("bids are listed by level, and a pass beside them is spelt out", async () => {
  const alone = run("cli/main.ts", "play", "broken-ark");
  alone.child.stdin.end("table\n");
  await alone.exit;
  expect(alone.output).toMatch(/^ {2}p {2}Pass$/m);
  expect(alone.output).toContain("  Level 7: 7C, 7D, 7H, 7S, 7N");
});
