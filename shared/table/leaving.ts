/** Giving up a game, or a seat. */
import type { Seat } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { announce } from "./chat.ts";
import { isDecided } from "./concession.ts";
import { noteLeaver } from "./credit.ts";
import { concededSeats, finish, offersOf } from "./match.ts";
import { makeHost } from "./presence.ts";
import { accept, type Change, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedPerson,
  phaseOf,
  STAND_IN_BOT,
  seatedPeople,
  type Table,
  withRoom,
  withSeat,
} from "./table.ts";
import { withUnseated } from "./unseated.ts";

function endIfDecided(table: Table, context: Context): Change {
  const { room, match } = table;
  return match && !match.result && isDecided(offersOf(room, context.game))
    ? finish(table, match, "conceded", context)
    : accept(table);
}

const offerToConcede = (table: Table, seat: Seat): Table =>
  withRoom(table, { conceding: [...new Set([...table.room.conceding, seat])] });

/** A side that has not yet conceded forgets these seats' offers to. */
function withdrawOffers(
  table: Table,
  seat: Seat,
  offerers: (seat: Seat) => boolean,
  { game }: Context,
): Table {
  const { room } = table;
  if (concededSeats(room, game).includes(seat)) return table;
  const side = sidesOf(game, room.seats.length, room.options).find((each) => each.includes(seat));
  const conceding = room.conceding.filter((each) => !(side?.includes(each) && offerers(each)));
  return conceding.length < room.conceding.length ? withRoom(table, { conceding }) : table;
}

/** It is only an offer, and the seat plays on, until every person on its side has made one. */
export function concede(table: Table, seat: Seat, context: Context): Step {
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (table.room.conceding.includes(seat)) return accept(table);
  const offered = offerToConcede(table, seat);
  const notice = concededSeats(offered.room, context.game).includes(seat) ? "conceded" : "offered";
  return endIfDecided(announce(offered, seat, notice), context);
}

/** Takes back one's own offer to concede, or turns down a partner's. */
export function playOn(table: Table, seat: Seat, context: Context): Step {
  const { room } = table;
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (concededSeats(room, context.game).includes(seat)) return deny("table/conceded");
  const next = withdrawOffers(table, seat, (each) => isSeatedPerson(room.seats[each]), context);
  return accept(next === table ? table : announce(next, seat, "plays-on"));
}

/** Frees a seat. Once a game has begun, a bot keeps it, under the name that the scores know. */
function vacate(table: Table, seat: Seat, context: Context): Table {
  const { room } = table;
  const occupant = room.seats[seat];
  const { name = null, member } = occupant ?? {};
  const successor = table.match ? { bot: STAND_IN_BOT, name, member } : null;
  const vacated = withSeat(table, seat, successor);
  if (!isSeatedPerson(occupant) || ![room.host, room.owner].includes(occupant.person))
    return vacated;

  const people = seatedPeople(vacated.room);
  const heir = people.find(({ person }) => context.present.has(person)) ?? people[0];
  const host = room.host === occupant.person ? (heir?.person ?? room.host) : room.host;
  return withRoom(makeHost(vacated, host), { owner: host });
}

/** Leaving a game loses it, even if a partner plays on and wins. */
export function leave(table: Table, seat: Seat, context: Context): Step {
  const playing = phaseOf(table) === "playing";
  const leaving = playing ? noteLeaver(offerToConcede(table, seat), seat) : table;
  return endIfDecided(vacate(announce(leaving, seat, "left"), seat, context), context);
}

/** No removal decides a game: a bot plays on, and a partner's offer to concede lapses. */
export function remove(table: Table, seat: Seat, context: Context): Step {
  const occupant = table.room.seats[seat];
  if (!occupant) return deny("table/seat-empty");
  if (!isSeatedPerson(occupant)) {
    return table.match ? deny("table/not-a-person") : accept(withSeat(table, seat, null));
  }
  if (occupant.person === table.room.host) return leave(table, seat, context);
  const undecided = withdrawOffers(table, seat, () => true, context);
  const told = withUnseated(announce(undecided, seat, "removed"), occupant.person, "removed");
  return accept(vacate(told, seat, context));
}
