/** Taking a free seat, or a place on the bench. */

import type { AnyGame, Seat } from "#shared/games/game.ts";
import { seatingOf } from "#shared/games/seating.ts";
import { parseSeat } from "#shared/protocol/seat-name.ts";
import type { Result } from "#shared/result.ts";
import { asSeated, enrol, withLook, withoutBenched } from "./members.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  memberOf,
  type Newcomer,
  type Occupant,
  type Person,
  phaseOf,
  type Room,
  type Sender,
  seatOf,
  type Table,
  withMember,
  withRoom,
  withSeat,
  withSeatedPerson,
} from "./table.ts";
import { whyUnseated, withUnseated } from "./unseated.ts";

export const seatsTaken = (room: Room): number => room.seats.filter(Boolean).length;

/** The seat that was asked for if it is free, or else the first that is. */
function findFreeSeat(room: Room, wanted: Seat | null | undefined): Result<{ seat: Seat }> {
  const seat = wanted ?? room.seats.indexOf(null);
  if (!room.seats.includes(null)) return deny("table/full");
  if (room.seats[seat] === undefined) return deny("table/no-such-seat");
  return room.seats[seat] === null ? { ok: true, seat } : deny("table/seat-taken");
}

/** Seats one more player, and lets the game fit its options to the new number. */
export function seatNewcomer(
  table: Table,
  occupant: Occupant,
  wanted: Seat | null | undefined,
  game: AnyGame,
): Step {
  const free = findFreeSeat(table.room, wanted);
  if (!free.ok) return free;
  if (seatsTaken(table.room) >= seatingOf(game, table.room.options).max) return deny("table/full");
  const seated = withSeat(table, free.seat, occupant);
  const { room } = seated;
  const options = game.optionsFor?.(room.options, seatsTaken(room)) ?? room.options;
  return accept(withRoom(seated, { options }));
}

export const isLockedOut = (room: Room, person: Person): boolean =>
  room.settings.locked && person !== room.host && !memberOf(room, person);

/** Opening a link does not undo a removal. Choosing a seat does. */
function letIn(
  table: Table,
  sender: Sender,
  byLink: boolean,
  context: Context,
): ReturnType<typeof enrol> {
  const { person } = sender;
  if (isLockedOut(table.room, person)) return deny("table/locked");
  if (byLink && whyUnseated(table.room, person) === "removed") return deny("table/removed");
  return enrol(withUnseated(table, person, undefined), sender, context);
}

/** Waits on the bench for a turn. At a finished table, that accepts the next game. */
function queue(table: Table, sender: Sender, byLink: boolean, context: Context): Step {
  const entered = letIn(table, sender, byLink, context);
  if (!entered.ok) return entered;
  const { room } = entered.table;
  const bench = room.bench.includes(entered.member) ? room.bench : [...room.bench, entered.member];
  const change = { sittingOut: undefined, wantsRematch: phaseOf(table) === "finished" };
  return accept(withMember(withRoom(entered.table, { bench }), sender.person, change));
}

/** Takes a free seat if there is one to take, and otherwise a place on the bench. */
export function join(table: Table, sender: Sender, context: Context): Step {
  if (seatOf(table.room, sender.person) !== null) return accept(table);
  return !table.match && seatsTaken(table.room) < seatingOf(context.game, table.room.options).max
    ? sit(table, sender, null, context)
    : queue(table, sender, true, context);
}

export function sit(
  table: Table,
  sender: Sender,
  asked: Seat | string | null | undefined,
  context: Context,
): Step {
  const { room } = table;
  const { person } = sender;
  const { game } = context;
  const byName = typeof asked === "string";
  const wanted = byName ? parseSeat(asked, game.seating) : (asked ?? undefined);
  if (wanted === null) return deny("table/no-such-seat");

  const own = seatOf(room, person);
  if (own !== null && (wanted ?? own) === own) {
    return accept(byName && !table.match ? withSeatedPerson(table, own, { byName }) : table);
  }
  if (own !== null && table.match) return deny("table/one-seat");
  if (phaseOf(table) === "playing") return deny("table/started");
  if (own === null) {
    const byLink = typeof asked !== "number";
    if (table.match) return queue(table, sender, byLink, context);
    const entered = letIn(table, sender, byLink, context);
    if (!entered.ok) return entered;
    const seated = { ...asSeated(entered.member), byName };
    return seatNewcomer(withoutBenched(entered.table, person), seated, wanted, game);
  }
  const free = findFreeSeat(room, wanted);
  if (!free.ok) return free;
  const moved = withSeat(withSeat(table, own, null), free.seat, room.seats[own] ?? null);
  return accept(withSeatedPerson(moved, free.seat, { byName }));
}

export function rename(table: Table, { person, name, avatar }: Newcomer): Table {
  const claims = table.room.claims.map((each) =>
    each.person === person ? { ...each, name } : each,
  );
  return withLook(withRoom(table, { claims }), { person, name, avatar });
}
