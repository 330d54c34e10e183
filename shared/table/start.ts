/** When a game starts, at the host's word or by itself, and who is dealt into it. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { range } from "#shared/lists.ts";
import { begin } from "./match.ts";
import { leaveOut } from "./presence.ts";
import { joinersOf, makeGuest, seatNewcomer, seatsTaken } from "./seats.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  type Guest,
  guestsOf,
  isGuest,
  isRobot,
  type Occupant,
  phaseOf,
  type Room,
  type Sender,
  STAND_IN_BOT,
  type Table,
  withGuest,
  withRoom,
  withSeat,
} from "./table.ts";

/** Whether this person has accepted the game that would start now. Nobody else is dealt in. */
function hasAccepted({ room, match }: Table, guest: Guest, { present }: Context): boolean {
  if (match) return guest.wantsRematch;
  return room.quick ? present.has(guest.person) : !guest.unaware;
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
  const leavers = seats.findIndex((occupant) => isRobot(occupant) && occupant.name !== null);
  return leavers >= 0 || seats.includes(null) ? leavers : seats.findLastIndex(isRobot);
}

/** Gives a seat to each who sat down after the last game. */
export function seatJoiners(table: Table, context: Context): Table {
  const { game } = context;
  const seats = range(game.seating.max).map((seat) => table.room.seats[seat] ?? null);
  return joinersOf(table.room, context).reduce(
    (next, joiner) => {
      const spare = spareBot(next.room);
      const freed = spare < 0 ? next : withSeat(next, spare, null);
      return add(freed, makeGuest(joiner, guestsOf(freed.room)), game);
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
  const undecided = guestsOf(table.room).filter(
    (guest) => guest.person !== person && !hasAccepted(table, guest, context),
  );
  if (undecided.some((guest) => present.has(guest.person))) return deny("table/not-agreed");
  const filling = fill && !table.match;
  if (!filling && seatsTaken(table.room) < game.seating.min) return deny("table/too-few");

  const willing = undecided.reduce(
    (next, guest) => leaveOut(next, table.room.seats.indexOf(guest)),
    table,
  );
  const least = filling ? game.seating.usual : game.seating.min;
  return accept(begin(fillTo(seatJoiners(willing, context), least, game), context));
}

export const askForRematch = (table: Table, seat: Seat): Step =>
  phaseOf(table) === "finished"
    ? accept(withGuest(table, seat, { wantsRematch: true }))
    : deny("table/not-finished");

function isReady(table: Table, context: Context): boolean {
  const { room, match } = table;
  const { seating } = context.game;
  const guests = guestsOf(room);
  if (phaseOf(table) === "playing") return false;
  if (!guests.every((guest) => hasAccepted(table, guest, context))) return false;
  if (match) return guests.length + joinersOf(room, context).length > 0;
  if (room.quick) return guests.length >= seating.usual;
  // Whoever sent out the seat links came by none of them.
  const invited = (guest: Guest): boolean => guest.byName || guest.person === room.owner;
  return seating.names !== undefined && room.seats.every((each) => isGuest(each) && invited(each));
}

/** Starts a rematch that all have accepted, a full quick match, or a table filled by seat links. */
export const startIfReady = (table: Table, context: Context): Table =>
  isReady(table, context) ? begin(seatJoiners(table, context), context) : table;
