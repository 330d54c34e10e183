/** Taking a seat: a free one, one in the next game, one that is granted, or your own on another device. */

import type { AnyGame, Seat } from "#shared/games/game.ts";
import { seatingOf } from "#shared/games/seating.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import type { Unseated } from "#shared/protocol/frames.ts";
import { LIMITS, WAITS } from "#shared/protocol/limits.ts";
import { parseSeat } from "#shared/protocol/seat-name.ts";
import type { Result } from "#shared/result.ts";
import { announce } from "./chat.ts";
import { concededSeats } from "./match.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  hashSecret,
  isSeatedPerson,
  type Newcomer,
  type Occupant,
  type Person,
  phaseOf,
  type Room,
  type SeatedPerson,
  type Sender,
  seatedPeople,
  seatOf,
  type Table,
  withRoom,
  withSeat,
  withSeatedPerson,
} from "./table.ts";
import { whyUnseated, withUnseated } from "./unseated.ts";

/**
 * A person counts in the standings as themselves, unless a seat that they passed to another device
 * already does. Then they count as a second member, and as the same one each time.
 */
export function freeMember(seats: Room["seats"], member: Person): Person {
  const taken = seats.some((occupant) => occupant?.member === member);
  return taken ? freeMember(seats, hashSecret(member)) : member;
}

/** A person who is about to sit beside these. */
export const makeSeatedPerson = (
  { person, name }: Newcomer,
  seats: Room["seats"],
): SeatedPerson => ({
  person,
  member: freeMember(seats, person),
  name,
  byName: false,
  standIn: false,
  wantsRematch: false,
  share: null,
  offer: null,
});

/** A newcomer's place in the next game lasts while they are here. */
export const joinersOf = (room: Room, { present }: Context): Newcomer[] =>
  (room.joining ?? []).filter(({ person }) => present.has(person));

export function withoutJoiner(table: Table, person: Person): Table {
  const { joining } = table.room;
  if (!joining?.some((each) => each.person === person)) return table;
  return withRoom(table, { joining: joining.filter((each) => each.person !== person) });
}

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

/** A bot gives up its seat to a newcomer, so only people make the next game full. */
function joinNextGame(table: Table, { person, name }: Sender, context: Context): Step {
  const joining = joinersOf(table.room, context);
  if (joining.some((each) => each.person === person)) return accept(table);
  const people = seatedPeople(table.room).length + joining.length;
  if (people >= seatingOf(context.game, table.room.options).max) return deny("table/full");
  return accept(withRoom(table, { joining: [...joining, { person, name }] }));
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
    if (room.settings.locked && person !== room.host) return deny("table/locked");
    // Opening a link does not undo a removal. Choosing a seat does.
    const byLink = typeof asked !== "number";
    if (byLink && whyUnseated(room, person) === "removed") return deny("table/removed");
    const welcomed = withUnseated(table, person, undefined);
    if (table.match) return joinNextGame(welcomed, sender, context);
    return seatNewcomer(
      welcomed,
      { ...makeSeatedPerson(sender, room.seats), byName },
      wanted,
      game,
    );
  }
  const free = findFreeSeat(room, wanted);
  if (!free.ok) return free;
  const moved = withSeat(withSeat(table, own, null), free.seat, room.seats[own] ?? null);
  return accept(withSeatedPerson(moved, free.seat, { byName }));
}

export function rename(table: Table, person: Person, name: string): Table {
  const { claims, joining } = table.room;
  const seat = seatOf(table.room, person);
  if (seat !== null) return withSeatedPerson(table, seat, { name });
  const renamed = <Each extends Newcomer>(each: Each): Each =>
    each.person === person ? { ...each, name } : each;
  return withRoom(table, { claims: claims.map(renamed), joining: joining?.map(renamed) });
}

/** Whoever has seen one hand may never see another in the same game. */
function mayHold(table: Table, person: Person, seat: Seat): boolean {
  if (!table.match) return true;
  const earlier = phaseOf(table) === "playing" ? table.room.held[person] : undefined;
  return (seatOf(table.room, person) ?? earlier ?? seat) === seat;
}

/** Puts a person in a seat in place of whoever had it, who is told `why`. */
function takeOver(table: Table, seat: Seat, seated: SeatedPerson, why: Unseated): Step {
  const { room } = table;
  if (!mayHold(table, seated.person, seat)) return deny("table/one-seat");
  // Forgetting an earlier holder would let them see a second hand.
  const holders =
    phaseOf(table) === "playing" ? { ...room.held, [seated.person]: seat } : room.held;
  if (Object.keys(holders).length > LIMITS.seatHolders) return deny("table/too-many-holders");
  const own = seatOf(room, seated.person);
  const former = room.seats[seat];
  const told = isSeatedPerson(former) ? withUnseated(table, former.person, why) : table;
  const welcomed = withoutJoiner(withUnseated(told, seated.person, undefined), seated.person);
  const freed = own === null ? welcomed : withSeat(welcomed, own, null);
  return accept(
    withRoom(withSeat(freed, seat, seated), {
      held: holders,
      claims: room.claims.filter((claim) => claim.seat !== seat && claim.person !== seated.person),
    }),
  );
}

/** The host's role does not stay with a device that has lost its seat. */
function passRoles(table: Table, from: Person, to: Person): Table {
  const follow = (holder: Person): Person => (holder === from ? to : holder);
  return withRoom(table, { host: follow(table.room.host), owner: follow(table.room.owner) });
}

const hasConceded = (table: Table, seat: Seat, game: AnyGame): boolean =>
  phaseOf(table) === "playing" && concededSeats(table.room, game).includes(seat);

/** A watcher asks for a seat that a bot or a lost device has. */
export function claim(table: Table, sender: Sender, seat: Seat, { game, present }: Context): Step {
  const { room } = table;
  const { person, name } = sender;
  if (room.seats[seat] === undefined) return deny("table/no-such-seat");
  if (room.seats[seat] === null) return deny("table/seat-empty");
  if (room.settings.locked && person !== room.host) return deny("table/locked");
  if (seatOf(room, person) !== null || !mayHold(table, person, seat)) return deny("table/one-seat");
  if (hasConceded(table, seat, game)) return deny("table/conceded");
  const others = room.claims.filter((each) => each.person !== person && present.has(each.person));
  if (others.some((each) => each.seat === seat)) return deny("table/claim-pending");
  const claims = [...others, { seat, person, name }];
  return accept(withRoom(withUnseated(table, person, undefined), { claims }));
}

/** The host answers, or with the host away any player. */
export function answerClaim(
  table: Table,
  { person }: Sender,
  { seat, grant }: CommandOf<"answerClaim">,
  { game, present }: Context,
): Step {
  const { room } = table;
  const deputy = !present.has(room.host) && seatOf(room, person) !== null;
  if (person !== room.host && !deputy) return deny("table/host-only");
  const asked = room.claims.find((each) => each.seat === seat);
  if (!asked) return deny("table/no-claim");
  if (!grant) {
    const claims = room.claims.filter((each) => each !== asked);
    return accept(withRoom(withUnseated(table, asked.person, "refused"), { claims }));
  }
  if (hasConceded(table, seat, game)) return deny("table/conceded");
  const seated = makeSeatedPerson(asked, room.seats.with(seat, null));
  const step = takeOver(table, seat, seated, "replaced");
  if (!step.ok) return step;
  const former = room.seats[seat];
  const heir = seatOf(step.table.room, person) === null ? seated.person : person;
  const hosted = isSeatedPerson(former) ? passRoles(step.table, former.person, heir) : step.table;
  const conceding = room.conceding.filter((each) => each !== seat);
  return accept(announce(withRoom(hosted, { conceding }), seat, "took-seat"));
}

export function offerSeat(table: Table, seat: Seat, token: string, { now }: Context): Step {
  const offer = { token: hashSecret(token), expires: now + WAITS.seatLinkMinutes * 60_000 };
  return accept(withSeatedPerson(table, seat, { offer }));
}

/** Moves a seat, and the host's role with it, to the device that brings its token. */
export function redeemSeat(
  table: Table,
  { person }: Sender,
  token: string,
  context: Context,
): Step {
  const { room } = table;
  const hash = hashSecret(token);
  const seat = room.seats.findIndex(
    (each) =>
      isSeatedPerson(each) && each.offer?.token === hash && each.offer.expires > context.now,
  );
  const seated = room.seats[seat];
  if (!isSeatedPerson(seated)) return deny("table/bad-token");
  const moved: SeatedPerson = {
    ...seated,
    person,
    moved: true,
    offer: null,
    standIn: false,
    unaware: undefined,
  };
  const step = takeOver(table, seat, moved, "moved");
  return step.ok ? accept(passRoles(step.table, seated.person, person)) : step;
}
