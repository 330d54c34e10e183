/** Giving up a game, a seat, or a place at the table. */
import type { Seat } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { announce } from "./chat.ts";
import { isDecided } from "./concession.ts";
import { noteLeaver } from "./credit.ts";
import { concededSeats, finish, offersOf } from "./match.ts";
import { asBenched, findMember, isVisitor, withoutBenched } from "./members.ts";
import { heirsOf, makeHost } from "./presence.ts";
import { accept, type Change, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedPerson,
  memberOf,
  type Person,
  phaseOf,
  STAND_IN_BOT,
  seatOf,
  type Table,
  withMember,
  withRoom,
  withSeat,
} from "./table.ts";
import { asSubstitute, hasConceded, mayHold, takeOver } from "./takeover.ts";
import { withUnseated } from "./unseated.ts";

function endIfDecided(table: Table, context: Context): Change {
  const { room, match } = table;
  return match && !match.result && isDecided(offersOf(room, context.game))
    ? finish(table, match, "conceded", context)
    : accept(table);
}

const offerToConcede = (table: Table, seat: Seat): Table =>
  withRoom(table, { conceding: [...new Set([...table.room.conceding, seat])] });

/** A side that has not yet conceded forgets these seats' offers to. */
function withdrawOffers(
  table: Table,
  seat: Seat,
  offerers: (seat: Seat) => boolean,
  { game }: Context,
): Table {
  const { room } = table;
  if (concededSeats(room, game).includes(seat)) return table;
  const side = sidesOf(game, room.seats.length, room.options).find((each) => each.includes(seat));
  const conceding = room.conceding.filter((each) => !(side?.includes(each) && offerers(each)));
  return conceding.length < room.conceding.length ? withRoom(table, { conceding }) : table;
}

/** It is only an offer, and the seat plays on, until every person on its side has made one. */
export function concede(table: Table, seat: Seat, context: Context): Step {
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (table.room.conceding.includes(seat)) return accept(table);
  const offered = offerToConcede(table, seat);
  const notice = concededSeats(offered.room, context.game).includes(seat) ? "conceded" : "offered";
  return endIfDecided(announce(offered, seat, notice), context);
}

/** Takes back one's own offer to concede, or turns down a partner's. */
export function playOn(table: Table, seat: Seat, context: Context): Step {
  const { room } = table;
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  if (concededSeats(room, context.game).includes(seat)) return deny("table/conceded");
  const next = withdrawOffers(table, seat, (each) => isSeatedPerson(room.seats[each]), context);
  return accept(next === table ? table : announce(next, seat, "plays-on"));
}

/** Frees a seat. Once a game has begun, a bot keeps it, under the name that the scores know. */
function vacate(table: Table, seat: Seat): Table {
  const { name = null, member } = table.room.seats[seat] ?? {};
  return withSeat(table, seat, table.match ? { bot: STAND_IN_BOT, name, member } : null);
}

/** Ends a membership. The host's role goes to someone who is here, and the table stays the group's. */
function depart(table: Table, person: Person, { present }: Context): Table {
  const { room } = table;
  const seat = seatOf(room, person);
  const gone = seat === null ? withoutBenched(table, person) : vacate(table, seat);
  if (person !== room.host && person !== room.owner) return gone;

  const heirs = heirsOf(gone.room);
  const heir = heirs.find((each) => present.has(each.person)) ?? heirs[0];
  const host = room.host === person ? (heir?.person ?? room.host) : room.host;
  const owner = isVisitor(room, host)
    ? (heirs.find((each) => !each.visitor)?.person ?? host)
    : host;
  return withMember(withRoom(makeHost(gone, host), { owner }), owner, { visitor: undefined });
}

/** Leaving a game loses it, even if a partner plays on and wins. */
export function leave(table: Table, person: Person, context: Context): Step {
  if (!memberOf(table.room, person)) return deny("table/not-seated");
  const seat = seatOf(table.room, person);
  if (seat === null) return accept(depart(table, person, context));
  const playing = phaseOf(table) === "playing";
  const leaving = playing ? noteLeaver(offerToConcede(table, seat), seat) : table;
  return endIfDecided(depart(announce(leaving, seat, "left"), person, context), context);
}

/** Stays a member, but is not dealt in until they `join` again. In a game, a bot finishes for them. */
export function sitOut(table: Table, person: Person, context: Context): Step {
  const { room } = table;
  const seat = seatOf(room, person);
  const seated = room.seats[seat ?? -1];
  if (!memberOf(room, person)) return deny("table/not-a-member");
  let next = table;
  if (seat !== null && isSeatedPerson(seated)) {
    if (phaseOf(table) === "playing") {
      next = announce(
        withdrawOffers(next, seat, () => true, context),
        seat,
        "handed-over",
      );
    }
    next = withRoom(vacate(next, seat), { bench: [...room.bench, asBenched(seated)] });
  }
  return accept(withMember(next, person, { sittingOut: true, wantsRematch: false }));
}

/** Sits out, and gives the seat in the game in play to someone on the bench, or else to a bot. */
export function handOver(
  table: Table,
  { person, seat }: { person: Person; seat: Seat },
  to: string | null | undefined,
  context: Context,
): Step {
  const { room } = table;
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  const out = sitOut(table, person, context);
  if (!out.ok || to == null) return out;
  const heir = findMember(room, to);
  if (!heir || !room.bench.includes(heir)) return deny("table/no-such-member");
  if (heir.sittingOut || !context.present.has(heir.person)) return deny("table/unavailable");
  if (hasConceded(table, seat, context.game)) return deny("table/conceded");
  if (!mayHold(table, heir.person, seat)) return deny("table/seen-a-hand");
  const step = takeOver(out.table, seat, asSubstitute(heir, table));
  return step.ok ? accept(announce(step.table, seat, "took-seat")) : step;
}

/** No removal decides a game: a bot plays on, and a partner's offer to concede lapses. */
export function remove(table: Table, seat: Seat, context: Context): Step {
  const { room } = table;
  const occupant = room.seats[seat];
  if (!occupant) return deny("table/seat-empty");
  if (!isSeatedPerson(occupant)) {
    return table.match ? deny("table/not-a-person") : accept(withSeat(table, seat, null));
  }
  if (occupant.person === room.host) return leave(table, occupant.person, context);
  // Until a table has a name or a past, it has no group for a stranger to break up.
  const established = room.name !== undefined || room.gameNumber > 0;
  if (established && isVisitor(room, room.host) && !occupant.visitor)
    return deny("table/group-only");
  const undecided = withdrawOffers(table, seat, () => true, context);
  const told = withUnseated(announce(undecided, seat, "removed"), occupant.person, "removed");
  return accept(depart(told, occupant.person, context));
}

/** Removes a member, wherever they are. */
export function dismiss(table: Table, id: string, context: Context): Step {
  const { person } = findMember(table.room, id) ?? {};
  if (person === undefined) return deny("table/no-such-member");
  const seat = seatOf(table.room, person);
  if (seat !== null) return remove(table, seat, context);
  return accept(depart(withUnseated(table, person, "removed"), person, context));
}
