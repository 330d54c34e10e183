/** The large jobs, which are both timed and weighed. */

import { DEFAULTS } from "#shared/games/golf/options.ts";
import { games } from "#shared/games/index.ts";
import { range } from "#shared/lists.ts";
import { repeat } from "../movers.ts";
import type { Entry, Party, PartyOptions } from "../party.ts";
import { atMost, figure, median, type Row } from "../row.ts";
import { SocketClient } from "../socket-client.ts";
import { stage } from "../workers/staging.ts";

export const GOLF: Entry = { id: "golf", game: games.golf };
export const ARK: Entry = { id: "broken-ark", game: games["broken-ark"] };
export const LIGHT: Entry = { id: "last-light", game: games["last-light"] };
export const STAGED = "bench/workers/staged.ts";
export const WATCHERS = 100;

const switches = Object.entries(DEFAULTS).filter(([, value]) => value === false);

export const USUAL_GOLF: PartyOptions = { options: { holes: 2 } };
export const LARGEST_GOLF: PartyOptions = {
  seats: 6,
  options: {
    ...Object.fromEntries(switches.map(([name]) => [name, true])),
    jokers: "eagleEye",
    flipMode: "always",
    decks: 3,
    holes: 18,
  },
};

/** `job` is how many times more there is to do. A quarter is allowed for noise. */
export const growthIn =
  (unit: string) =>
  (name: string, small: number, large: number, job = 1): Row =>
    atMost(name, large / small, "x", job * 1.25, `${figure(small)}, then ${figure(large)} ${unit}`);

export async function watch(
  origin: string,
  { id }: Party,
  watchers: number,
): Promise<SocketClient[]> {
  const watching = range(watchers).map((index) => new SocketClient(origin, id, `Watcher ${index}`));
  await Promise.all(watching.map((watcher) => watcher.until()));
  return watching;
}

export async function timed(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The median figure of each of two cases. They take turns, so that they share the noise. */
export async function inTurn<Case>(
  times: number,
  [usual, large]: readonly [Case, Case],
  measure: (each: Case) => Promise<number>,
): Promise<[number, number]> {
  const pairs = await repeat(
    times,
    async () => [await measure(usual), await measure(large)] as const,
  );
  return [median(pairs.map(([first]) => first)), median(pairs.map(([, second]) => second))];
}

export const timeGet = (url: string): Promise<number> =>
  timed(async () => (await fetch(url)).json());

/** Plays to the end, and gives the time of each move. */
export async function playOut(party: Party): Promise<number[]> {
  const times: number[] = [];
  for (let time = await party.move(); time !== null; time = await party.move()) times.push(time);
  return times;
}

export async function rematch(origin: string, party: Party): Promise<void> {
  // Game after game at a machine's pace is more than one address may write.
  await stage(origin, { skipMs: 15_000 });
  for (const player of party.players) await player.order({ type: "rematch" });
  await party.host.until(({ phase }) => phase === "playing");
}
