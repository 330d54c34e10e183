/** Who belongs to a table: becoming a member, and moving between a seat and the bench. */
import type { Seat } from "#shared/games/game.ts";
import { AVATARS, type AvatarId } from "#shared/protocol/avatars.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Result } from "#shared/result.ts";
import { memberId } from "./credit.ts";
import { type Context, deny } from "./step.ts";
import {
  hashSecret,
  isSeatedPerson,
  type Member,
  memberOf,
  membersOf,
  type Newcomer,
  type Person,
  type Room,
  type SeatedPerson,
  type Table,
  withMember,
  withRoom,
  withSeat,
} from "./table.ts";

export const findMember = (room: Room, id: string): Member | undefined =>
  membersOf(room).find(({ member }) => memberId(room.id, member) === id);

export const isVisitor = (room: Room, person: Person): boolean =>
  memberOf(room, person)?.visitor === true;

/**
 * A person counts in the standings as themselves, unless a seat that they passed to another device
 * already does. Then they count as a second member, and as the same one each time.
 */
export function freeMember(others: readonly Member[], member: Person): Person {
  const taken = others.some((other) => other.member === member);
  return taken ? freeMember(others, hashSecret(member)) : member;
}

/** The first of these that nobody else has, or else any such. */
const freeAvatar = (others: readonly Member[], ...wanted: (AvatarId | undefined)[]): AvatarId =>
  [...wanted, ...AVATARS].find(
    (avatar) => avatar && others.every((other) => other.avatar !== avatar),
  ) ?? AVATARS[0];

/** Gives a member the name that they ask for, and the avatar if it is free. */
export function withLook(table: Table, { person, name, avatar }: Newcomer): Table {
  const own = memberOf(table.room, person);
  if (!own) return table;
  const others = membersOf(table.room).filter((each) => each !== own);
  return withMember(table, person, { name, avatar: freeAvatar(others, avatar, own.avatar) });
}

export const withoutBenched = (table: Table, person: Person): Table =>
  withRoom(table, { bench: table.room.bench.filter((each) => each.person !== person) });

/** Visitors keep nobody out: one who has gone loses their place, and so does one in a friend's way. */
function makeRoom(table: Table, forVisitor: boolean, { present }: Context): Table {
  const bench = table.room.bench.filter(({ visitor, person }) => !visitor || present.has(person));
  const tidied = withRoom(table, { bench });
  const inTheWay = bench.findLast(({ visitor }) => visitor);
  const full = membersOf(tidied.room).length >= LIMITS.members;
  return full && inTheWay && !forVisitor ? withoutBenched(tidied, inTheWay.person) : tidied;
}

/** The member that someone is, or would be, and a table with room for them. It places nobody. */
export function enrol(
  table: Table,
  { person, name, avatar }: Newcomer,
  context: Context,
): Result<{ table: Table; member: Member }> {
  const known = memberOf(table.room, person);
  if (known) return { ok: true, table, member: known };
  const { settings, quick, owner, gameNumber } = table.room;
  const visitor = settings.listed && !quick && person !== owner;
  const roomy = makeRoom(table, visitor, context);
  const others = membersOf(roomy.room);
  const crowded = visitor && others.filter((each) => each.visitor).length >= LIMITS.visitors;
  if (crowded || others.length >= LIMITS.members) return deny("table/no-room");
  const member: Member = {
    person,
    member: freeMember(others, person),
    name,
    avatar: freeAvatar(others, avatar),
    visitor: visitor || undefined,
    wantsRematch: false,
    lastGame: gameNumber,
    streak: 0,
  };
  return { ok: true, table: roomy, member };
}

export const asSeated = (member: Member): SeatedPerson => ({
  ...member,
  sittingOut: undefined,
  byName: false,
  standIn: false,
  share: null,
  offer: null,
});

/** Without what belongs to a seat. */
export function asBenched(seated: SeatedPerson): Member {
  const { byName, standIn, lapsed, unaware, keptUntil, share, offer, ...member } = seated;
  return member;
}

/** Frees a seat. A person who had it goes to the end of the bench. */
export function toBench(table: Table, seat: Seat): Table {
  const { seats, bench } = table.room;
  const occupant = seats[seat];
  const freed = withSeat(table, seat, null);
  return isSeatedPerson(occupant)
    ? withRoom(freed, { bench: [...bench, asBenched(occupant)] })
    : freed;
}
