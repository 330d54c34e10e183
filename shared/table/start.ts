/** When a game starts, at the host's word or by itself, and who is dealt into it. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { seatingOf } from "#shared/games/seating.ts";
import { range } from "#shared/lists.ts";
import { begin } from "./match.ts";
import { leaveOut } from "./presence.ts";
import { joinersOf, makeSeatedPerson, seatNewcomer, seatsTaken } from "./seats.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedBot,
  isSeatedPerson,
  type Occupant,
  phaseOf,
  type Room,
  type SeatedPerson,
  type Sender,
  STAND_IN_BOT,
  seatedPeople,
  type Table,
  withRoom,
  withSeat,
  withSeatedPerson,
} from "./table.ts";

/** Whether this person has accepted the game that would start now. Nobody else is dealt in. */
function hasAccepted({ room, match }: Table, seated: SeatedPerson, { present }: Context): boolean {
  if (match) return seated.wantsRematch;
  return room.quick ? present.has(seated.person) : !seated.unaware;
}

/** Leaves the table as it is when there is no free seat. */
function add(table: Table, occupant: Occupant, game: AnyGame): Table {
  const step = seatNewcomer(table, occupant, null, game);
  return step.ok ? step.table : table;
}

const fillTo = (table: Table, count: number, game: AnyGame): Table =>
  range(Math.max(0, count - seatsTaken(table.room))).reduce(
    (next) => add(next, { bot: STAND_IN_BOT, name: null }, game),
    table,
  );

/** The bot that makes way for a newcomer: one that a leaver left, or any at a full table. */
function spareBot({ seats }: Room): Seat {
  const leavers = seats.findIndex((occupant) => isSeatedBot(occupant) && occupant.name !== null);
  return leavers >= 0 || seats.includes(null) ? leavers : seats.findLastIndex(isSeatedBot);
}

/** Gives a seat to each who sat down after the last game. */
export function seatJoiners(table: Table, context: Context): Table {
  const { game } = context;
  const seats = range(game.seating.max).map((seat) => table.room.seats[seat] ?? null);
  return joinersOf(table.room, context).reduce(
    (next, joiner) => {
      const spare = spareBot(next.room);
      const freed = spare < 0 ? next : withSeat(next, spare, null);
      return add(freed, makeSeatedPerson(joiner, seatedPeople(freed.room)), game);
    },
    withRoom(table, { seats, joining: undefined }),
  );
}

/**
 * Starting accepts the game. Whoever is away and has not accepted it is left out, and bots keep the
 * table at the game's least number. With `fill`, they bring a waiting room up to its usual one.
 */
export function start(table: Table, { person }: Sender, fill: boolean, context: Context): Step {
  const { game, present } = context;
  if (phaseOf(table) === "playing") return deny("table/started");
  const undecided = seatedPeople(table.room).filter(
    (seated) => seated.person !== person && !hasAccepted(table, seated, context),
  );
  if (undecided.some((seated) => present.has(seated.person))) return deny("table/not-agreed");
  const filling = fill && !table.match;
  const { min, max, usual } = seatingOf(game, table.room.options);
  if (!filling && seatsTaken(table.room) < min) return deny("table/too-few");
  if (seatsTaken(table.room) > max) return deny("table/too-many");

  const willing = undecided.reduce(
    (next, seated) => leaveOut(next, table.room.seats.indexOf(seated)),
    table,
  );
  const least = filling ? usual : min;
  return accept(begin(fillTo(seatJoiners(willing, context), least, game), context));
}

export const askForRematch = (table: Table, seat: Seat): Step =>
  phaseOf(table) === "finished"
    ? accept(withSeatedPerson(table, seat, { wantsRematch: true }))
    : deny("table/not-finished");

function isReady(table: Table, context: Context): boolean {
  const { room, match } = table;
  const seating = seatingOf(context.game, room.options);
  const people = seatedPeople(room);
  if (phaseOf(table) === "playing") return false;
  if (!people.every((seated) => hasAccepted(table, seated, context))) return false;
  if (match) return people.length + joinersOf(room, context).length > 0;
  if (room.quick) return people.length >= seating.usual;
  // Whoever sent out the seat links came by none of them.
  const invited = (seated: SeatedPerson): boolean => seated.byName || seated.person === room.owner;
  return (
    seating.names !== undefined && room.seats.every((each) => isSeatedPerson(each) && invited(each))
  );
}

/** Starts a rematch that all have accepted, a full quick match, or a table filled by seat links. */
export const startIfReady = (table: Table, context: Context): Table =>
  isReady(table, context) ? begin(seatJoiners(table, context), context) : table;
