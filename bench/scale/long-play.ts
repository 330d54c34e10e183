/** Long games, many watchers and a table's hundredth game, through the socket, the API and the terminal. */

import { spawnSync } from "node:child_process";
import { LIMITS } from "#shared/protocol/limits.ts";
import { repeat } from "../movers.ts";
import { type Entry, Party, type PartyOptions } from "../party.ts";
import { median, type Row } from "../row.ts";
import {
  ARK,
  GOLF,
  growthIn,
  LARGEST_GOLF,
  playOut,
  rematch,
  timed,
  timeGet,
  USUAL_GOLF,
  WATCHERS,
  watch,
} from "./jobs.ts";

const growth = growthIn("ms");

/** Has a command write its peak memory, in kilobytes, to its standard error. */
const REPORT_PEAK = `--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

interface Played {
  move: number;
  moves: number;
  link: string;
}

async function wholeGame(
  origin: string,
  entry: Entry,
  options: PartyOptions,
  watchers = 0,
): Promise<Played> {
  const party = await Party.start(origin, entry, options);
  const watching = await watch(origin, party, watchers);
  const times = await playOut(party);
  for (const client of [party, ...watching]) client.close();
  return { move: median(times), moves: times.length, link: `${origin}/t/${party.id}` };
}

/** What `tableside verify` takes, in milliseconds and megabytes. */
async function check({ link }: Played): Promise<{ time: number; peak: number }> {
  const peaks: number[] = [];
  const command = [REPORT_PEAK, "cli/main.ts", "verify", link];
  const verify = () => peaks.push(Number(spawnSync(process.execPath, command).stderr) / 1000);
  return { time: median(await repeat(3, () => timed(verify))), peak: median(peaks) };
}

async function longGames(origin: string): Promise<Row[]> {
  await wholeGame(origin, GOLF, {});
  const usual = await wholeGame(origin, GOLF, USUAL_GOLF);
  const largest = await wholeGame(origin, GOLF, LARGEST_GOLF);
  const watched = await wholeGame(origin, GOLF, USUAL_GOLF, WATCHERS);
  const board = await wholeGame(origin, ARK, { options: { boards: 1 } });
  const match = await wholeGame(origin, ARK, { options: { boards: 16 } });
  const verify = `terminal: verify, ${largest.moves} moves against ${usual.moves}`;
  const [short, long] = [await check(usual), await check(largest)];
  const longer = largest.moves / usual.moves;
  return [
    growth(
      "socket: a Golf move, the largest game against the usual",
      usual.move,
      largest.move,
      6 / 4,
    ),
    growth(
      `socket: a Golf move, with ${WATCHERS} watchers`,
      usual.move,
      watched.move,
      (WATCHERS + 4) / 4,
    ),
    growth("socket: a Broken Ark move, 16 boards against one", board.move, match.move),
    growth(verify, short.time, long.time, longer),
    growthIn("MB")(`${verify}, peak memory`, short.peak, long.peak),
  ];
}

async function year(origin: string): Promise<Row[]> {
  const party = await Party.start(origin, GOLF, { options: { holes: 1 } });
  const after = async (rematches: number) => {
    const moves = await repeat(rematches, () =>
      playOut(party).finally(() => rematch(origin, party)),
    );
    const history = median(
      await repeat(21, () => timeGet(`${origin}/api/tables/${party.id}/history`)),
    );
    return { move: median(moves.flat().slice(-500)), history };
  };
  const [young, old] = [await after(10), await after(LIMITS.storedGames)];
  party.close();
  return [
    growth("socket: a move at a table that keeps 100 games against 10", young.move, old.move),
    growth("API: its history", young.history, old.history, 10),
  ];
}

export async function measureLongPlay(origin: string): Promise<Row[]> {
  return [...(await longGames(origin)), ...(await year(origin))];
}
