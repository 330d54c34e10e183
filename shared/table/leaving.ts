/** Giving up a game, or a seat. */
import type { Seat } from "../games/game.ts";
import { announce } from "./chat.ts";
import { concededSeats, finish } from "./match.ts";
import { makeHost } from "./presence.ts";
import { sidesOf } from "./result.ts";
import { accept, type Change, type Context, deny, type Step } from "./step.ts";
import {
  guestsOf,
  isGuest,
  phaseOf,
  STAND_IN_BOT,
  type Table,
  withRoom,
  withSeat,
} from "./table.ts";

/** Ends the game if concessions have left it with one side, or with no person to play it. */
function endIfDecided(table: Table, context: Context): Change {
  const { room, match } = table;
  const conceded = concededSeats(room, context.game);
  if (!match || match.result || conceded.length === 0) return accept(table);
  const sides = sidesOf(context.game, room.seats.length).filter((side) =>
    side.every((seat) => !conceded.includes(seat)),
  );
  const playsOn = sides.length > 1 && sides.flat().some((seat) => isGuest(room.seats[seat]));
  return playsOn ? accept(table) : finish(table, match, "conceded", context);
}

const offerToConcede = (table: Table, seat: Seat): Table =>
  withRoom(table, { conceding: [...new Set([...table.room.conceding, seat])] });

export function concede(table: Table, seat: Seat, context: Context): Step {
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (table.room.conceding.includes(seat)) return accept(table);
  const offered = announce(offerToConcede(table, seat), seat, "conceded");
  return endIfDecided(offered, context);
}

/** Frees a seat. Once a game has begun, a bot keeps it, under the name that the scores know. */
function vacate(table: Table, seat: Seat, context: Context): Step {
  const { room } = table;
  const occupant = room.seats[seat];
  const { name = null, member } = occupant ?? {};
  const successor = table.match ? { bot: STAND_IN_BOT, name, member } : null;
  const { table: vacated, effects } = endIfDecided(withSeat(table, seat, successor), context);
  if (!isGuest(occupant) || ![room.host, room.owner].includes(occupant.person))
    return accept(vacated, ...effects);

  const guests = guestsOf(vacated.room);
  const heir = guests.find(({ person }) => context.present.has(person)) ?? guests[0];
  const host = room.host === occupant.person ? (heir?.person ?? room.host) : room.host;
  return accept(withRoom(makeHost(vacated, host), { owner: host }), ...effects);
}

/** Leaving a game concedes it. */
export function leave(table: Table, seat: Seat, context: Context): Step {
  const leaving = phaseOf(table) === "playing" ? offerToConcede(table, seat) : table;
  return vacate(announce(leaving, seat, "left"), seat, context);
}

export function remove(table: Table, seat: Seat, context: Context): Step {
  const occupant = table.room.seats[seat];
  if (!occupant) return deny("table/seat-empty");
  if (isGuest(occupant) && occupant.person === table.room.host) return leave(table, seat, context);
  if (isGuest(occupant)) return vacate(announce(table, seat, "removed"), seat, context);
  return table.match ? deny("table/not-a-person") : accept(withSeat(table, seat, null));
}
