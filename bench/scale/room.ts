/** A game of Golf for four, alone and with twelve more on the bench. */
import { range } from "#shared/lists.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { DRAWN } from "../page/loading.ts";
import { Party } from "../party.ts";
import type { Row } from "../row.ts";
import { SocketClient } from "../socket-client.ts";
import { GOLF, growthIn, inTurn, timed, timeGet } from "./jobs.ts";
import { pageCost, terminalTime } from "./visit.ts";

const SEATS = 4;

export async function measureRoom(origin: string): Promise<Row[]> {
  const rooms = [await Party.start(origin, GOLF), await Party.start(origin, GOLF)] as const;
  const bench = range(LIMITS.members - SEATS).map(
    (place) => new SocketClient(origin, rooms[1].id, `Friend ${place}`),
  );
  for (const friend of bench) await friend.order({ type: "join" });

  let names = 0;
  const rename = ({ host }: Party) =>
    timed(() => host.order({ type: "rename", name: `Host ${++names}` }));
  const move = await inTurn(301, rooms, async (party) => (await party.move()) ?? Number.NaN);
  const change = await inTurn(41, rooms, rename);
  const status = await inTurn(51, rooms, ({ id }) => timeGet(`${origin}/api/tables/${id}`));
  const page = await inTurn(1, rooms, ({ id, host }) =>
    pageCost(`${origin}/t/${id}`, { key: host.key }, DRAWN),
  );
  const terminal = await inTurn(3, rooms, ({ id, host }) =>
    terminalTime(`${origin}/t/${id}`, host.key, ["say hello"], /: hello/),
  );
  for (const client of [...rooms, ...bench]) client.close();

  const growth = growthIn("ms");
  const people = LIMITS.members / SEATS;
  return [
    growth(`socket: a move, in a room of ${LIMITS.members} against ${SEATS}`, ...move, people),
    growth("socket: a new name there", ...change, people),
    growth("API: its status", ...status),
    growth("page: opening it", ...page),
    growth("terminal: joining it, to say a line", ...terminal),
  ];
}
