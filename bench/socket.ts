/** What a move costs on the socket, beside the bare object. The two take turns, to share the noise. */
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "#shared/lists.ts";
import { startServer } from "#tests/browser/harness.ts";
import { type Host, host, UNTIL_ASLEEP } from "./hosting.ts";
import { bareMover, type Mover, ourMover, repeat } from "./movers.ts";
import { type Entry, GAMES, Party } from "./party.ts";
import { atMost, figure, median, percentile, type Row } from "./row.ts";

const TABLES = 25;
const ROUNDS = 16;
const SLEEPERS = 11;
const KILLS = 20;

interface Pair {
  entry: Entry;
  ours: Host;
  bare: Host;
}

/** How many times the bare object's time a move may take. */
const SLOWER = 1.7;

const beside = (name: string, ours: number, bare: number, target: number): Row =>
  atMost(name, ours / bare, "x bare", target, `${figure(ours)} ms; bare ${figure(bare)} ms`);

async function cpu({ entry, ours, bare }: Pair): Promise<Row> {
  using open = new DisposableStack();
  const ourTables = await repeat(TABLES, async () => open.use(await ourMover(ours.url, entry)));
  const bareTables = await repeat(TABLES, async () => open.use(await bareMover(bare.url)));
  const movesEach = 40;
  const round = async (server: Host, tables: Mover[]): Promise<number> => {
    for (const table of tables) await table.prepare?.();
    const before = server.cpuTime();
    await Promise.all(tables.map((table) => repeat(movesEach, () => table.move())));
    return (server.cpuTime() - before) / (TABLES * movesEach);
  };
  const both = async () => [await round(ours, ourTables), await round(bare, bareTables)] as const;
  const rounds = await repeat(ROUNDS, both);
  const mean = (side: 0 | 1): number => sum(rounds.map((each) => each[side])) / ROUNDS;
  return beside(`CPU per stored move, ${TABLES} tables`, mean(0), mean(1), SLOWER);
}

/** On servers of its own, since one that has just run many tables answers more slowly. */
async function latency(entry: Entry, bot?: string): Promise<Row> {
  await using ours = await host("worker/index.ts");
  await using bare = await host("bench/workers/bare.ts");
  using ourTable = await ourMover(ours.url, entry, { bot });
  using bareTable = await bareMover(bare.url);
  const all = await repeat(bot ? 3000 : 6000, async () => ({
    bare: await bareTable.move(),
    ours: await ourTable.move(),
  }));
  // The first third is the compiler's.
  const times = all.slice(all.length / 3);
  const of = (side: "ours" | "bare", rank: number): number =>
    percentile(
      times.map((each) => each[side]),
      rank,
    );
  const name = `move confirmed, ${bot ? `with ${bot} bots, ` : ""}median`;
  const row = beside(name, of("ours", 50), of("bare", 50), SLOWER);
  const slowest = `99th percentile ${figure(of("ours", 99))} and ${figure(of("bare", 99))} ms`;
  return { ...row, note: `${row.note}; ${slowest}` };
}

async function lengthOfGame({ entry, ours }: Pair): Promise<number> {
  const party = await Party.start(ours.url, entry);
  const { moves } = await party.play();
  party.close();
  return moves;
}

async function wake({ entry, ours, bare }: Pair, gameLength: number): Promise<Row[]> {
  using open = new DisposableStack();
  const lateMoves = Math.floor(gameLength * 0.8);
  const after = async (moves: number, table: Mover): Promise<Mover> => {
    await repeat(moves, () => table.move());
    return open.use(table);
  };
  const sleepers = await repeat(SLEEPERS, async () => ({
    early: await after(10, await ourMover(ours.url, entry)),
    late: await after(lateMoves, await ourMover(ours.url, entry)),
    bare: await after(10, await bareMover(bare.url)),
  }));
  await sleep(UNTIL_ASLEEP);
  const times: Record<"early" | "late" | "bare", number[]> = { early: [], late: [], bare: [] };
  for (const sleeper of sleepers) {
    for (const kind of ["early", "bare", "late"] as const)
      times[kind].push(await sleeper[kind].move());
  }
  return [
    beside("waking move, after 10 moves", median(times.early), median(times.bare), 2),
    beside(`waking move, after ${lateMoves} moves`, median(times.late), median(times.bare), 2),
  ];
}

async function kills(): Promise<Row> {
  const server = await startServer();
  let lost = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const entry = GAMES[kill % GAMES.length];
    if (!entry) continue;
    const party = await Party.start(server.url, entry);
    await party.play(kill);
    await party.move();
    const confirmed = Math.max(...party.players.map(({ state }) => state?.moves ?? 0));
    await server.restart();
    lost += Math.max(0, confirmed - (await party.host.until()).moves);
    party.close();
  }
  return atMost("confirmed moves lost to kill -9", lost, "moves", 0, `${KILLS} kills`);
}

export async function measureSocket(games: Entry[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of games) {
    await using ours = await host("worker/index.ts");
    await using bare = await host("bench/workers/bare.ts");
    const pair = { entry, ours, bare };
    const moves = await lengthOfGame(pair);
    // The first pass only warms up the compiler.
    await cpu(pair);
    const measured = [
      await cpu(pair),
      await latency(entry),
      await latency(entry, "hard"),
      ...(await wake(pair, moves)),
    ];
    rows.push(...measured.map((row) => ({ ...row, name: `${entry.game.title}: ${row.name}` })));
  }
  return [...rows, await kills()];
}
