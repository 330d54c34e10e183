/** Taking a seat that someone else has: by a claim that is granted, or as your own on another device. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import type { Unseated } from "#shared/protocol/frames.ts";
import { LIMITS, WAITS } from "#shared/protocol/limits.ts";
import { announce } from "./chat.ts";
import { concededSeats } from "./match.ts";
import { asSeated, enrol, isVisitor, withoutBenched } from "./members.ts";
import { isLockedOut } from "./seats.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  hashSecret,
  isSeatedPerson,
  type Member,
  type Person,
  phaseOf,
  type SeatedPerson,
  type Sender,
  seatOf,
  type Table,
  withRoom,
  withSeat,
  withSeatedPerson,
} from "./table.ts";
import { withUnseated } from "./unseated.ts";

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
