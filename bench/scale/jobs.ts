/** The large jobs, which are both timed and weighed. */
import { nanoid } from "nanoid";
import { DEFAULTS } from "#shared/games/golf/options.ts";
import { games } from "#shared/games/index.ts";
import { range } from "#shared/lists.ts";
import { repeat } from "../movers.ts";
import { createTable, type Entry, type Party, type PartyOptions } from "../party.ts";
import { atMost, figure, type Row } from "../row.ts";
import { SocketClient } from "../socket-client.ts";

export const GOLF: Entry = { id: "golf", game: games.golf };
export const ARK: Entry = { id: "broken-ark", game: games["broken-ark"] };
export const LISTED = 5000;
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

/** Gives the host, who keeps the table listed by staying. */
async function listTable(origin: string): Promise<SocketClient> {
  const key = nanoid(32);
  const { id } = await createTable(origin, { game: "golf", key, listed: true });
  const host = new SocketClient(origin, id, "Host", key);
  await host.order({ type: "sit" });
  return host;
}

/** Measures a server with 50 listed tables, then with `LISTED`. Stop it next: the hosts' leaving wakes them all. */
export async function growLobby(
  origin: string,
  measure: () => Promise<number>,
): Promise<[number, number]> {
  const hosts = await repeat(50, () => listTable(origin));
  const few = await measure();
  hosts.push(...(await repeat(LISTED - hosts.length, () => listTable(origin))));
  const many = await measure();
  for (const host of hosts) host.close();
  return [few, many];
}

/** Plays to the end, and gives the time of each move. */
export async function playOut(party: Party): Promise<number[]> {
  const times: number[] = [];
  for (let time = await party.move(); time !== null; time = await party.move()) times.push(time);
  return times;
}

export async function rematch(party: Party): Promise<void> {
  for (const player of party.players) await player.order({ type: "rematch" });
  await party.host.until(({ phase }) => phase === "playing");
}
