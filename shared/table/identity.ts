/** When two people at a table turn out to be one, and when one asks to be forgotten. */
import type { CommandOf } from "#shared/protocol/commands.ts";
import type { ChatLine } from "#shared/protocol/frames.ts";
import { announceMember } from "./chat.ts";
import { memberId } from "./credit.ts";
import { leave } from "./leaving.ts";
import { findMember, freeMember, isVisitor, withoutBenched } from "./members.ts";
import { accept, type Change, type Context, chain, deny, type Step } from "./step.ts";
import {
  type Member,
  memberOf,
  membersOf,
  type Person,
  phaseOf,
  type Room,
  type Sender,
  STAND_IN,
  seatOf,
  type Table,
  withMember,
  withRoom,
  withSeat,
  withSeatedPerson,
} from "./table.ts";
import { mayHold, passRoles } from "./takeover.ts";
import { withUnseated } from "./unseated.ts";

/** Gives up one of a person's two places. Once a game has begun, a bot keeps a seat. */
function dropPlace(table: Table, person: Person): Table {
  const seat = seatOf(table.room, person);
  if (seat === null) return withoutBenched(table, person);
  return withSeat(table, seat, table.match ? STAND_IN : null);
}

const withoutRequests = (table: Table, person: Person): Table =>
  withRoom(withUnseated(table, person, undefined), {
    claims: table.room.claims.filter((each) => each.person !== person),
    returning: table.room.returning?.filter((each) => each.person !== person && each.as !== person),
  });

/** A seat comes before the bench, but whoever has seen one hand gets no other in that game. */
function keepsPlaceOf(table: Table, from: Person, to: Person): boolean {
  const seat = seatOf(table.room, from);
  if (seat === null) return !memberOf(table.room, to);
  return seatOf(table.room, to) === null && mayHold(table, to, seat);
}

/** Everything that was `from`'s is now `to`'s: place, roles and standings. */
export function unite(table: Table, from: Person, to: Person, look: Partial<Member> = {}): Change {
  const { room } = table;
  const [old, own] = [memberOf(room, from), memberOf(room, to)];
  const others = membersOf(room).filter((each) => each !== old && each !== own);
  const member = own?.member ?? freeMember(others, to);
  let next = passRoles(withoutRequests(table, from), from, to);
  if (old && keepsPlaceOf(table, from, to)) {
    next = withMember(dropPlace(next, to), from, { person: to, member });
  } else if (old) next = dropPlace(next, from);
  const seat = seatOf(next.room, to);
  if (seat !== null) next = withSeatedPerson(next, seat, { offer: null });
  next = withMember(next, to, { ...(old && !old.visitor && { visitor: undefined }), ...look });

  const seen = room.held[from];
  if (seen !== undefined) next = withRoom(next, { held: { [to]: seen, ...room.held } });
  // A seat that `from` passed to someone else took its standing along.
  const was = old?.member ?? freeMember(others, from);
  if (was === member) return accept(next);
  const ids = { from: memberId(room.id, was), to: memberId(room.id, member) };
  return accept(next, { type: "recredit", ...ids });
}

/** Someone who has lost their key says which member they are. Null takes that back. */
export function sayIAm(
  table: Table,
  { person, name }: Sender,
  id: string | null,
  { present }: Context,
): Step {
  const { room } = table;
  const rest = room.returning?.filter((each) => each.person !== person && present.has(each.person));
  if (id === null) return accept(withRoom(table, { returning: rest }));
  const member = findMember(room, id);
  if (!member) return deny("table/no-such-member");
  if (present.has(member.person)) return deny("table/member-here");
  if (rest?.some((each) => each.as === member.person)) return deny("table/claim-pending");
  if (!mayBecome(table, person, member)) return deny("table/one-seat");
  const returning = [...(rest ?? []), { person, name, as: member.person }];
  return accept(withRoom(table, { returning }));
}

function mayBecome(table: Table, person: Person, member: Member): boolean {
  const seat = seatOf(table.room, member.person);
  return seat === null || phaseOf(table) !== "playing" || mayHold(table, person, seat);
}

/** Anyone with the link can join the bench, so a hand in play is given only by a player or the host. */
export const mayVouch = (table: Table, person: Person): boolean =>
  memberOf(table.room, person) !== undefined &&
  !isVisitor(table.room, person) &&
  (phaseOf(table) !== "playing" ||
    table.room.host === person ||
    seatOf(table.room, person) !== null);

const requestFor = (room: Room, member?: Member) =>
  room.returning?.find((each) => each.as === member?.person);

export function answerIAm(
  table: Table,
  { person }: Sender,
  { member: id, agree }: CommandOf<"answerIAm">,
  { present }: Context,
): Step {
  const member = findMember(table.room, id);
  const asked = requestFor(table.room, member);
  if (!member || !asked) return deny("table/no-claim");
  if (asked.person === person || !mayVouch(table, person)) return deny("table/cannot-vouch");
  const answered = withoutRequests(table, asked.person);
  if (!agree) return accept(announceMember(answered, person, "unrecognised", member.name));
  if (present.has(member.person)) return deny("table/member-here");
  if (!mayBecome(table, asked.person, member)) return deny("table/one-seat");
  const look = { name: member.name, avatar: member.avatar, moved: true } as const;
  return chain(unite(answered, member.person, asked.person, look), (united) => {
    const seat = seatOf(united.room, asked.person);
    const back = seat === null ? united : withSeatedPerson(united, seat, { standIn: false });
    return accept(announceMember(back, person, "recognised", member.name));
  });
}

/** The person leaves, and their name, standings and chat go from the table. */
export function forget(table: Table, person: Person, context: Context): Change {
  const { room } = table;
  const own = memberOf(room, person);
  const id = memberId(room.id, own?.member ?? freeMember(membersOf(room), person));
  const left = own && leave(table, person, context);
  return chain(left?.ok ? left : accept(table), (after) => {
    const { seats, deal } = after.room;
    const isTheirs = (each: { member?: string } | null): boolean =>
      each?.member !== undefined && [id, own?.member].includes(each.member);
    const tidied = withRoom(withoutRequests(after, person), {
      seats: seats.map((each) => (isTheirs(each) ? STAND_IN : each)),
      deal: deal && {
        ...deal,
        seats: deal.seats.map((each) =>
          isTheirs(each) || each.name === own?.name ? { name: null, bot: null } : each,
        ),
        left: deal.left?.filter((each) => !isTheirs(each)),
      },
    });
    const names = (line: ChatLine): boolean =>
      line.speaker ? line.speaker === id : !!own && [line.name, line.about].includes(own.name);
    // The notice also keeps the numbers of later lines rising.
    const told = after.chat.some(names) ? announceMember(tidied, person, "forgotten") : tidied;
    const chat = told.chat.filter((line) => !names(line));
    return accept({ ...tidied, chat }, { type: "recredit", from: id, to: null });
  });
}
