/** Each feature at its usual size and at its largest. Time for each unit of work must not grow. */
import { spawnSync } from "node:child_process";
import { nanoid } from "nanoid";
import { DEFAULTS } from "../shared/games/golf/options.ts";
import { games } from "../shared/games/index.ts";
import { range, sum } from "../shared/lists.ts";
import { LIMITS } from "../shared/protocol/limits.ts";
import { openPage, startServer } from "../tests/browser/harness.ts";
import { repeat } from "./movers.ts";
import { createTable, type Entry, Party, type PartyOptions } from "./party.ts";
import { Player } from "./player.ts";
import { atMost, figure, median, type Row } from "./row.ts";

const GOLF: Entry = { id: "golf", game: games.golf };
const ARK: Entry = { id: "broken-ark", game: games["broken-ark"] };
const LISTED = 5000;

/** `job` is how many times more there is to do. A quarter is allowed for noise. */
const growth = (name: string, small: number, large: number, job = 1): Row =>
  atMost(name, large / small, "x", job * 1.25, `${figure(small)} ms, then ${figure(large)} ms`);

async function timed(action: () => unknown, times = 21): Promise<number> {
  const once = async (): Promise<number> => {
    const start = performance.now();
    await action();
    return performance.now() - start;
  };
  return median(await repeat(times, once));
}

async function wholeGame(origin: string, entry: Entry, options: PartyOptions, watchers = 0) {
  const party = await Party.start(origin, entry, options);
  const watching = range(watchers).map((index) => new Player(origin, party.id, `Watcher ${index}`));
  await Promise.all(watching.map((watcher) => watcher.until()));
  const times: number[] = [];
  for (let time = await party.move(); time !== null; time = await party.move()) times.push(time);
  for (const client of [party, ...watching]) client.close();
  const verify = (): unknown =>
    spawnSync(process.execPath, ["cli/main.ts", "verify", `${origin}/t/${party.id}`]);
  return { move: median(times), moves: times.length, verify: await timed(verify, 3) };
}

async function longGames(origin: string): Promise<Row[]> {
  const switches = Object.entries(DEFAULTS).filter(([, value]) => value === false);
  const every = {
    ...Object.fromEntries(switches.map(([name]) => [name, true])),
    jokers: "eagleEye",
    flipMode: "always",
    decks: 3,
  };
  await wholeGame(origin, GOLF, {});
  const usual = await wholeGame(origin, GOLF, { options: { holes: 2 } });
  const largest = await wholeGame(origin, GOLF, { seats: 6, options: { ...every, holes: 18 } });
  const watched = await wholeGame(origin, GOLF, { options: { holes: 2 } }, 100);
  const board = await wholeGame(origin, ARK, { options: { boards: 1 } });
  const match = await wholeGame(origin, ARK, { options: { boards: 16 } });
  return [
    growth(
      "socket: a Golf move, 18 holes for six with every option against 2 for four",
      usual.move,
      largest.move,
      6 / 4,
    ),
    growth("socket: a Golf move, with 100 watchers", usual.move, watched.move, 104 / 4),
    growth("socket: a Broken Ark move, 16 boards against one", board.move, match.move),
    growth(
      `terminal: verify, ${largest.moves} moves against ${usual.moves}`,
      usual.verify,
      largest.verify,
      largest.moves / usual.moves,
    ),
  ];
}

async function lobby(origin: string): Promise<Row> {
  const hosts: Player[] = [];
  const pageWith = async (tables: number): Promise<number> => {
    while (hosts.length < tables) {
      const key = nanoid(32);
      const { id } = await createTable(origin, { game: "golf", key, listed: true });
      const host = new Player(origin, id, "Host", key);
      await host.order({ type: "sit" });
      hosts.push(host);
    }
    return timed(async () => (await fetch(`${origin}/api/tables`)).json(), 101);
  };
  const row = growth(
    `API: a lobby page, ${LISTED} tables against 50`,
    await pageWith(50),
    await pageWith(LISTED),
  );
  for (const host of hosts) host.close();
  return row;
}

async function year(origin: string): Promise<Row[]> {
  const party = await Party.start(origin, GOLF, { options: { holes: 1 } });
  const after = async (rematches: number) => {
    const moves: number[] = [];
    await repeat(rematches, async () => {
      for (let time = await party.move(); time !== null; time = await party.move())
        moves.push(time);
      // A socket that passes its message limit is away for a moment, and the rest start without its vote.
      for (const player of party.players) await player.client.send({ type: "rematch" });
      await party.host.until(({ phase }) => phase === "playing");
    });
    const history = await timed(async () =>
      (await fetch(`${origin}/api/tables/${party.id}/history`)).json(),
    );
    return { move: median(moves.slice(-500)), history };
  };
  const [young, old] = [await after(10), await after(LIMITS.storedGames)];
  party.close();
  return [
    growth("socket: a move at a table that keeps 100 games against 10", young.move, old.move),
    growth("API: its history", young.history, old.history, 10),
  ];
}

async function longRow(origin: string): Promise<Row> {
  const paging = async (cards: number): Promise<number> => {
    const party = await Party.start(
      origin,
      { id: "last-light", game: games["last-light"] },
      { seats: 1 },
    );
    await party.move();
    party.close();
    const { page, context } = await openPage(null, {
      device: { key: party.host.key, speed: "instant" },
    });
    // No run would last long enough to gather so many, so they are put into the view on its way.
    const row = range(cards).map((id) => ({ id: 1000 + id, kind: "moth" }));
    await page.routeWebSocket(/\/socket$/, (socket) =>
      socket
        .connectToServer()
        .onMessage((text) =>
          socket.send(String(text).replace(/"row":\[.*?\]/, `"row":${JSON.stringify(row)}`)),
        ),
    );
    await page.goto(`${origin}/t/${party.id}`);
    await page.getByText(`of ${cards}`).waitFor();
    const times = await page.evaluate(async () => {
      const samples: number[] = [];
      for (let step = 0; step < 200; step++) {
        const start = performance.now();
        dispatchEvent(new KeyboardEvent("keydown", { key: step % 4 < 2 ? "]" : "[" }));
        await Promise.resolve();
        samples.push(performance.now() - start);
        await new Promise(requestAnimationFrame);
      }
      return samples;
    });
    await context.close();
    return sum(times) / times.length;
  };
  return growth("page: paging a row of 200 cards against 20", await paging(20), await paging(200));
}

export async function measureScale(): Promise<Row[]> {
  const server = await startServer();
  return [
    ...(await longGames(server.url)),
    ...(await year(server.url)),
    await longRow(server.url),
    await lobby(server.url),
  ];
}
