/** Giving up a game, or a seat. */
import type { Seat } from "../games/game.ts";
import { announce } from "./chat.ts";
import { concededSeats, finish } from "./match.ts";
import { makeHost } from "./presence.ts";
import { sidesOf } from "./result.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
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
function endIfDecided(table: Table, context: Context): Table {
  const { room, match } = table;
  const conceded = concededSeats(room, context.game);
  if (!match || match.result || conceded.length === 0) return table;
  const sides = sidesOf(context.game, room.seats.length).filter((side) =>
    side.every((seat) => !conceded.includes(seat)),
  );
  const playsOn = sides.length > 1 && sides.flat().some((seat) => isGuest(room.seats[seat]));
  return playsOn ? table : finish(table, match, "conceded", context);
}

const offerToConcede = (table: Table, seat: Seat): Table =>
  withRoom(table, { conceding: [...new Set([...table.room.conceding, seat])] });

export function concede(table: Table, seat: Seat, context: Context): Step {
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (table.room.conceding.includes(seat)) return accept(table);
  return accept(endIfDecided(announce(offerToConcede(table, seat), seat, "conceded"), context));
}

/** Frees a seat. Once a game has begun, a bot keeps it, under the name that the scores know. */
function vacate(table: Table, seat: Seat, context: Context): Table {
  const { room } = table;
  const occupant = room.seats[seat];
  const { name = null, member } = occupant ?? {};
  const successor = table.match ? { bot: STAND_IN_BOT, name, member } : null;
  const vacated = endIfDecided(withSeat(table, seat, successor), context);
  if (!isGuest(occupant) || ![room.host, room.owner].includes(occupant.person)) return vacated;

  const guests = guestsOf(vacated.room);
  const heir = guests.find(({ person }) => context.present.has(person)) ?? guests[0];
  const host = room.host === occupant.person ? (heir?.person ?? room.host) : room.host;
  return withRoom(makeHost(vacated, host), { owner: host });
}

/** Leaving a game concedes it. */
export function leave(table: Table, seat: Seat, context: Context): Step {
  const leaving = phaseOf(table) === "playing" ? offerToConcede(table, seat) : table;
  return accept(vacate(announce(leaving, seat, "left"), seat, context));
}

export function remove(table: Table, seat: Seat, context: Context): Step {
  const occupant = table.room.seats[seat];
  if (!occupant) return deny("table/seat-empty");
  if (isGuest(occupant) && occupant.person === table.room.host) return leave(table, seat, context);
  if (isGuest(occupant)) return accept(vacate(announce(table, seat, "removed"), seat, context));
  return table.match ? deny("table/not-a-person") : accept(withSeat(table, seat, null));
}
