/** Taking a seat: a free one, a place on the bench, one that is granted, or your own on another device. */

import type { AnyGame, Seat } from "#shared/games/game.ts";
import { seatingOf } from "#shared/games/seating.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import type { Unseated } from "#shared/protocol/frames.ts";
import { LIMITS, WAITS } from "#shared/protocol/limits.ts";
import { parseSeat } from "#shared/protocol/seat-name.ts";
import type { Result } from "#shared/result.ts";
import { announce } from "./chat.ts";
import { concededSeats } from "./match.ts";
import { asSeated, enrol, isVisitor, withLook, withoutBenched } from "./members.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  hashSecret,
  isSeatedPerson,
  type Member,
  memberOf,
  type Newcomer,
  type Occupant,
  type Person,
  phaseOf,
  type Room,
  type SeatedPerson,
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

const isLockedOut = (room: Room, person: Person): boolean =>
  room.settings.locked && person !== room.host && !memberOf(room, person);

/** Opening a link does not undo a removal. Choosing a seat does. */
function welcome(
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
  const welcomed = welcome(table, sender, byLink, context);
  if (!welcomed.ok) return welcomed;
  const { room } = welcomed.table;
  const bench = room.bench.includes(welcomed.member)
    ? room.bench
    : [...room.bench, welcomed.member];
  const change = { sittingOut: undefined, wantsRematch: phaseOf(table) === "finished" };
  return accept(withMember(withRoom(welcomed.table, { bench }), sender.person, change));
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
    const welcomed = welcome(table, sender, byLink, context);
    if (!welcomed.ok) return welcomed;
    const seated = { ...asSeated(welcomed.member), byName };
    return seatNewcomer(withoutBenched(welcomed.table, person), seated, wanted, game);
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

/** Whoever has seen one hand may never see another in the same game. */
export function mayHold(table: Table, person: Person, seat: Seat): boolean {
  if (!table.match) return true;
  const earlier = phaseOf(table) === "playing" ? table.room.held[person] : undefined;
  return (seatOf(table.room, person) ?? earlier ?? seat) === seat;
}

/** Taking over a game in play uses up a turn. */
export function asSubstitute(member: Member, table: Table): SeatedPerson {
  const turn = phaseOf(table) === "playing" && { lastGame: table.room.gameNumber, streak: 1 };
  return { ...asSeated(member), ...turn };
}

/** Puts a person in a seat in place of whoever had it, who is told `why`. */
export function takeOver(table: Table, seat: Seat, seated: SeatedPerson, why?: Unseated): Step {
  const { room } = table;
  if (!mayHold(table, seated.person, seat)) return deny("table/one-seat");
  // Forgetting an earlier holder would let them see a second hand.
  const holders =
    phaseOf(table) === "playing" ? { ...room.held, [seated.person]: seat } : room.held;
  if (Object.keys(holders).length > LIMITS.seatHolders) return deny("table/too-many-holders");
  const own = seatOf(room, seated.person);
  const former = room.seats[seat];
  const told = isSeatedPerson(former) ? withUnseated(table, former.person, why) : table;
  const welcomed = withoutBenched(withUnseated(told, seated.person, undefined), seated.person);
  const freed = own === null ? welcomed : withSeat(welcomed, own, null);
  return accept(
    withRoom(withSeat(freed, seat, seated), {
      held: holders,
      claims: room.claims.filter((claim) => claim.seat !== seat && claim.person !== seated.person),
    }),
  );
}

/** The host's role does not stay with a device that has lost its seat. */
export function passRoles(table: Table, from: Person, to: Person): Table {
  const follow = (holder: Person): Person => (holder === from ? to : holder);
  return withRoom(table, { host: follow(table.room.host), owner: follow(table.room.owner) });
}

export const hasConceded = (table: Table, seat: Seat, game: AnyGame): boolean =>
  phaseOf(table) === "playing" && concededSeats(table.room, game).includes(seat);

/** A watcher asks for a seat that a bot or a lost device has. */
export function claim(table: Table, sender: Sender, seat: Seat, { game, present }: Context): Step {
  const { room } = table;
  const { person, name, avatar } = sender;
  if (room.seats[seat] === undefined) return deny("table/no-such-seat");
  if (room.seats[seat] === null) return deny("table/seat-empty");
  if (isLockedOut(room, person)) return deny("table/locked");
  if (seatOf(room, person) !== null || !mayHold(table, person, seat)) return deny("table/one-seat");
  if (hasConceded(table, seat, game)) return deny("table/conceded");
  const others = room.claims.filter((each) => each.person !== person && present.has(each.person));
  if (others.some((each) => each.seat === seat)) return deny("table/claim-pending");
  const claims = [...others, { seat, person, name, avatar }];
  return accept(withRoom(withUnseated(table, person, undefined), { claims }));
}

/** The host answers, or with the host away any player. */
export function answerClaim(
  table: Table,
  { person }: Sender,
  { seat, grant }: CommandOf<"answerClaim">,
  context: Context,
): Step {
  const { room } = table;
  const { game, present } = context;
  const deputy = !present.has(room.host) && seatOf(room, person) !== null;
  if (person !== room.host && !deputy) return deny("table/host-only");
  const asked = room.claims.find((each) => each.seat === seat);
  if (!asked) return deny("table/no-claim");
  if (!grant) {
    const claims = room.claims.filter((each) => each !== asked);
    return accept(withRoom(withUnseated(table, asked.person, "refused"), { claims }));
  }
  if (hasConceded(table, seat, game)) return deny("table/conceded");
  const former = room.seats[seat];
  if (isVisitor(room, person) && isSeatedPerson(former) && !former.visitor) {
    return deny("table/group-only");
  }
  const enrolled = enrol(withSeat(table, seat, null), asked, context);
  if (!enrolled.ok) return enrolled;
  const seated = asSubstitute(enrolled.member, table);
  const step = takeOver(withRoom(enrolled.table, { seats: room.seats }), seat, seated, "replaced");
  if (!step.ok) return step;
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
