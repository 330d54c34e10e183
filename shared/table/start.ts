/** When a game starts, at the host's word or by itself, and who is dealt into it. */
import type { AnyGame } from "#shared/games/game.ts";
import { seatingOf } from "#shared/games/seating.ts";
import { range } from "#shared/lists.ts";
import { begin } from "./match.ts";
import { leaveOut } from "./presence.ts";
import { lineUp, nextPlayers } from "./rotation.ts";
import { seatNewcomer, seatsTaken } from "./seats.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedPerson,
  type Member,
  memberOf,
  membersOf,
  type Occupant,
  type Person,
  phaseOf,
  type SeatedPerson,
  type Sender,
  STAND_IN,
  seatedPeople,
  seatOf,
  type Table,
  withMember,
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
    (next) => add(next, STAND_IN, game),
    table,
  );

/**
 * Starting accepts the game. Whoever has not, and is away or on the bench, is left out, and bots keep
 * the table at the game's least number. With `fill`, they bring a waiting room up to its usual one.
 */
export function start(table: Table, { person }: Sender, fill: boolean, context: Context): Step {
  const { room, match } = table;
  const { game, present } = context;
  if (phaseOf(table) === "playing") return deny("table/started");
  const expected = match ? nextPlayers(room, context) : seatedPeople(room);
  const undecided = seatedPeople(room).filter(
    (seated) =>
      seated.person !== person && expected.includes(seated) && !hasAccepted(table, seated, context),
  );
  if (undecided.some((seated) => present.has(seated.person))) return deny("table/not-agreed");
  const filling = fill && !match;
  const { min, usual } = seatingOf(game, room.options);
  if (!filling && seatsTaken(room) < min) return deny("table/too-few");

  const rest = undecided.reduce(
    (next, seated) => leaveOut(next, room.seats.indexOf(seated)),
    table,
  );
  const willing = (member: Member): boolean => member.wantsRematch || member.person === person;
  const seated = match ? lineUp(rest, nextPlayers(rest.room, context, willing), game) : rest;
  return accept(begin(fillTo(seated, filling ? usual : min, game), context));
}

export function askForRematch(table: Table, person: Person): Step {
  if (!memberOf(table.room, person)) return deny("table/not-seated");
  if (phaseOf(table) !== "finished") return deny("table/not-finished");
  return accept(withMember(table, person, { wantsRematch: true, sittingOut: undefined }));
}

/**
 * A rematch starts once all whose turn it is have accepted, and so has the host or one of the last
 * game's players: the bench alone cannot sweep a result away. Nobody waits for a benched visitor.
 */
function rematchIfReady(table: Table, context: Context): Table {
  const { room } = table;
  const isSeated = ({ person }: Member): boolean => seatOf(room, person) !== null;
  const counts = (member: Member): boolean =>
    !member.visitor || member.wantsRematch || isSeated(member);
  const players = nextPlayers(room, context, counts);
  const deciders = membersOf(room).filter((each) => isSeated(each) || each.person === room.host);
  const wanted = deciders.length === 0 || deciders.some(({ wantsRematch }) => wantsRematch);
  const ready = wanted && players.length > 0 && players.every(({ wantsRematch }) => wantsRematch);
  return ready ? begin(lineUp(table, players, context.game), context) : table;
}

function isFilled(table: Table, context: Context): boolean {
  const { room } = table;
  const seating = seatingOf(context.game, room.options);
  const people = seatedPeople(room);
  if (!people.every((seated) => hasAccepted(table, seated, context))) return false;
  if (room.quick) return people.length >= seating.usual;
  // Whoever sent out the seat links came by none of them.
  const invited = (seated: SeatedPerson): boolean => seated.byName || seated.person === room.owner;
  return (
    seating.names !== undefined && room.seats.every((each) => isSeatedPerson(each) && invited(each))
  );
}

/** Starts a rematch that all have accepted, a full quick match, or a table filled by seat links. */
export function startIfReady(table: Table, context: Context): Table {
  if (table.match) return table.match.result ? rematchIfReady(table, context) : table;
  return isFilled(table, context) ? begin(table, context) : table;
}
