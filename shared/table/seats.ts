/** Taking a seat: a free one, one that the host grants, or your own on another device. */
import type { AnyGame, Seat } from "../games/game.ts";
import { WAITS } from "../protocol/limits.ts";
import { parseSeat } from "../protocol/seat-name.ts";
import type { Result } from "../result.ts";
import { announce } from "./chat.ts";
import { concededSeats } from "./match.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  type Guest,
  hashSecret,
  isGuest,
  type Occupant,
  type Person,
  phaseOf,
  type Room,
  type Sender,
  seatOf,
  type Table,
  withGuest,
  withRoom,
  withSeat,
} from "./table.ts";

const makeGuest = (person: Person, name: string): Guest => ({
  person,
  member: person,
  name,
  byName: false,
  standIn: false,
  wantsRematch: false,
  share: null,
  offer: null,
});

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
  const seated = withSeat(table, free.seat, occupant);
  const { room } = seated;
  const options = game.optionsFor?.(room.options, seatsTaken(room)) ?? room.options;
  return accept(withRoom(seated, { options }));
}

export function sit(
  table: Table,
  { person, name }: Sender,
  asked: Seat | string | null | undefined,
  { game }: Context,
): Step {
  const { room } = table;
  const byName = typeof asked === "string";
  const wanted = byName ? parseSeat(asked, game.seating) : (asked ?? undefined);
  if (wanted === null) return deny("table/no-such-seat");

  const own = seatOf(room, person);
  if (own !== null && (wanted ?? own) === own) {
    return accept(byName && !table.match ? withGuest(table, own, { byName }) : table);
  }
  if (table.match) return deny(own === null ? "table/started" : "table/one-seat");
  if (own === null) {
    if (room.settings.locked && person !== room.host) return deny("table/locked");
    return seatNewcomer(table, { ...makeGuest(person, name), byName }, wanted, game);
  }
  const free = findFreeSeat(room, wanted);
  if (!free.ok) return free;
  const moved = withSeat(withSeat(table, own, null), free.seat, room.seats[own] ?? null);
  return accept(withGuest(moved, free.seat, { byName }));
}

/** Whoever has seen one hand may never see another in the same game. */
function mayHold(table: Table, person: Person, seat: Seat): boolean {
  if (!table.match) return true;
  const earlier = phaseOf(table) === "playing" ? table.room.held[person] : undefined;
  return (seatOf(table.room, person) ?? earlier ?? seat) === seat;
}

/** Puts a person in a seat in place of whoever had it. */
function takeOver(table: Table, seat: Seat, guest: Guest): Step {
  const { room } = table;
  if (!mayHold(table, guest.person, seat)) return deny("table/one-seat");
  const own = seatOf(room, guest.person);
  const freed = own === null ? table : withSeat(table, own, null);
  return accept(
    withRoom(withSeat(freed, seat, guest), {
      held: table.match ? { ...room.held, [guest.person]: seat } : room.held,
      claims: room.claims.filter((claim) => claim.seat !== seat && claim.person !== guest.person),
    }),
  );
}

const hasConceded = (table: Table, seat: Seat, game: AnyGame): boolean =>
  phaseOf(table) === "playing" && concededSeats(table.room, game).includes(seat);

/** A watcher asks the host for a seat that a bot or a lost device has. */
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
  return accept(withRoom(table, { claims: [...others, { seat, person, name }] }));
}

export function answerClaim(table: Table, seat: Seat, grant: boolean, { game }: Context): Step {
  const { room } = table;
  const asked = room.claims.find((each) => each.seat === seat);
  if (!asked) return deny("table/no-claim");
  if (!grant) return accept(withRoom(table, { claims: room.claims.filter((c) => c !== asked) }));
  if (hasConceded(table, seat, game)) return deny("table/conceded");
  const step = takeOver(table, seat, makeGuest(asked.person, asked.name));
  if (!step.ok) return step;
  const conceding = room.conceding.filter((each) => each !== seat);
  return accept(announce(withRoom(step.table, { conceding }), seat, "took-seat"));
}

export function offerSeat(table: Table, seat: Seat, token: string, { now }: Context): Step {
  const offer = { token: hashSecret(token), expires: now + WAITS.seatLinkMinutes * 60_000 };
  return accept(withGuest(table, seat, { offer }));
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
    (each) => isGuest(each) && each.offer?.token === hash && each.offer.expires > context.now,
  );
  const guest = room.seats[seat];
  if (!isGuest(guest)) return deny("table/bad-token");
  const step = takeOver(table, seat, { ...guest, person, offer: null, standIn: false });
  if (!step.ok) return step;
  const follow = (holder: Person): Person => (holder === guest.person ? person : holder);
  return accept(withRoom(step.table, { host: follow(room.host), owner: follow(room.owner) }));
}
