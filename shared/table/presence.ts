/** What follows from people coming and going. */
import type { Seat } from "#shared/games/game.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { announce } from "./chat.ts";
import { restartClocks, timeAllowed } from "./clocks.ts";
import { toBench, withLook } from "./members.ts";
import { goesOnUnattended, isSlow } from "./slow.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedPerson,
  type Member,
  memberOf,
  membersOf,
  type Person,
  phaseOf,
  type Room,
  type Sender,
  seatedPeople,
  seatOf,
  type Table,
  withRoom,
  withSeat,
  withSeatedPerson,
} from "./table.ts";
import { withUnseated } from "./unseated.ts";

/** Bots and clocks run only for a player, for a watcher where bots have every seat, or in a slow game. */
export function isAttended(room: Room, present: ReadonlySet<Person>): boolean {
  if (goesOnUnattended(room)) return true;
  const people = seatedPeople(room);
  return people.length ? people.some(({ person }) => present.has(person)) : present.size > 0;
}

export function makeHost(table: Table, person: Person): Table {
  if (table.room.host === person) return table;
  const hosted = withRoom(table, { host: person, hostDue: null });
  const seat = seatOf(table.room, person);
  return seat === null ? hosted : announce(hosted, seat, "host");
}

const isTimed = ({ room, match }: Table, context: Context): boolean =>
  match !== null && timeAllowed(room, match, context) !== null;

/** Takes a seat back from its stand-in. A clock that this sets going starts from now. */
export function comeBack(table: Table, seat: Seat, context: Context): Table {
  const back = withSeatedPerson(table, seat, { standIn: false, lapsed: undefined });
  const starts = isTimed(back, context) && !isTimed(table, context);
  return starts ? restartClocks(back, context.now) : back;
}

/** Someone has said hello. `context.present` does not count their new socket yet. */
export function arrive(table: Table, sender: Sender, context: Context): Table {
  const { room } = table;
  const { person } = sender;
  let next = room.owner === person ? makeHost(table, person) : table;
  const seat = seatOf(room, person);
  const seated = seat === null ? null : room.seats[seat];
  if (seat !== null && isSeatedPerson(seated)) {
    if (seated.standIn || seated.lapsed) next = comeBack(next, seat, context);
    if (seated.unaware) next = withSeatedPerson(next, seat, { unaware: undefined });
  }
  if (!memberOf(room, person)?.moved) next = withLook(next, sender);
  const resumes =
    !isAttended(room, context.present) && isAttended(room, new Set([...context.present, person]));
  return resumes && isTimed(next, context) ? restartClocks(next, context.now) : next;
}

/** Who should follow a host, the best first: the group before visitors, and players before the bench. */
export const heirsOf = (room: Room): Member[] =>
  membersOf(room).toSorted((a, b) => Number(a.visitor ?? false) - Number(b.visitor ?? false));

/** In a slow game being away is usual, and a host is gone only after missing a turn. */
const isHostGone = (room: Room, present: ReadonlySet<Person>): boolean =>
  !present.has(room.host) &&
  (!isSlow(room) ||
    seatedPeople(room).some(({ person, lapsed }) => lapsed && person === room.host));

/** The role passes to a member who is here, once the host has been gone for a while. */
function watchHost(table: Table, { present, now }: Context): Table {
  const { room } = table;
  const heir = isHostGone(room, present)
    ? heirsOf(room).find(({ person }) => present.has(person))
    : undefined;
  if (!heir) return room.hostDue === null ? table : withRoom(table, { hostDue: null });
  if (room.hostDue === null) return withRoom(table, { hostDue: now + WAITS.hostSeconds * 1000 });
  return room.hostDue <= now ? makeHost(table, heir.person) : table;
}

/** A quick match keeps a place through a dropped connection, but strangers do not wait for long. */
function keepPlaces(table: Table, { present, now }: Context): Table {
  const queuing = table.room.quick && !table.match;
  return table.room.seats.reduce((next, seated, seat) => {
    if (!isSeatedPerson(seated)) return next;
    const away = queuing && !present.has(seated.person);
    const keptUntil = away ? (seated.keptUntil ?? now + WAITS.placeSeconds * 1000) : undefined;
    if (keptUntil !== undefined && keptUntil <= now) return leaveOut(next, seat);
    return keptUntil === seated.keptUntil ? next : withSeatedPerson(next, seat, { keptUntil });
  }, table);
}

/** Benches someone whom the table goes on without. A quick match keeps no bench for them. */
export function leaveOut(table: Table, seat: Seat): Table {
  const seated = table.room.seats[seat];
  if (!isSeatedPerson(seated)) return table;
  const freed = table.room.quick ? withSeat(table, seat, null) : toBench(table, seat);
  return withUnseated(freed, seated.person, "away");
}

export const followPresence = (table: Table, context: Context): Table =>
  watchHost(keepPlaces(table, context), context);

/** When `followPresence` next has something to do, if nobody comes or goes. */
export const presenceDueAt = (room: Room): number =>
  Math.min(
    room.hostDue ?? Infinity,
    ...seatedPeople(room).map(({ keptUntil }) => keptUntil ?? Infinity),
  );

/** Hands a seat to a bot, if its player is away or has kept the table waiting. */
export function standIn(table: Table, seat: Seat, { present, now }: Context): Step {
  const seated = table.room.seats[seat];
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (!isSeatedPerson(seated)) return deny("table/not-a-person");
  if (seated.standIn) return accept(table);
  if (table.room.break?.begun) return deny("table/on-break");
  if (isSlow(table.room) && !seated.lapsed) return deny("table/day-not-up");
  const since = table.match?.waits.find((wait) => wait.seat === seat)?.since ?? now;
  const idle = seated.lapsed || now - since >= WAITS.idleSeconds * 1000;
  if (present.has(seated.person) && !idle) return deny("table/still-here");
  return accept(announce(withSeatedPerson(table, seat, { standIn: true }), seat, "stand-in"));
}
