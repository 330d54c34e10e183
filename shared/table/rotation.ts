/** Who plays next when a table has more members than its game has seats. */
import type { AnyGame } from "#shared/games/game.ts";
import { seatingOf, sidesOf } from "#shared/games/seating.ts";
import { range } from "#shared/lists.ts";
import { asBenched, asSeated } from "./members.ts";
import type { Context } from "./step.ts";
import {
  isSeatedBot,
  isSeatedPerson,
  type Member,
  type Occupant,
  phaseOf,
  type Room,
  seatedPeople,
  seatOf,
  type Table,
  withRoom,
} from "./table.ts";

/**
 * The first in line first: the group before visitors, those here before those away, and then as the
 * rotation says. It reads only what games have been played, so asking twice rotates nobody twice.
 */
export function inLine(room: Room, members: readonly Member[], { present }: Context): Member[] {
  const { rotation } = room.settings;
  const measures = ({ person, visitor, sittingOut, won, lastGame, streak }: Member): number[] => [
    ...[sittingOut, visitor, !present.has(person)].map((flag) => Number(flag === true)),
    ...(rotation === "host" ? [] : [Number(rotation === "winner" && !won), lastGame, streak]),
  ];
  return members
    .map((member) => ({ member, by: measures(member) }))
    .sort((a, b) => a.by.map((measure, at) => measure - (b.by[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ member }) => member);
}

/** Whom `context.game` would seat now, out of those who are `willing`. */
export function nextPlayers(
  room: Room,
  context: Context,
  willing: (member: Member) => boolean = () => true,
): Member[] {
  const waiting = room.bench.filter((each) => context.present.has(each.person) && !each.sittingOut);
  const candidates = [...seatedPeople(room), ...waiting].filter(willing);
  return inLine(room, candidates, context).slice(0, seatingOf(context.game, room.options).max);
}

/** The same for the game after this one. Until that has a result, any one side stands for its winners. */
export function expectedPlayers(table: Table, context: Context): Member[] {
  const { room } = table;
  if (phaseOf(table) === "finished") return nextPlayers(room, context);
  if (room.bench.length === 0) return [];
  const sides = sidesOf(context.game, room.seats.length, room.options);
  const winners = sides.length > 1 ? sides[0] : [];
  const seats = room.seats.map((occupant, seat): Occupant | null =>
    isSeatedPerson(occupant)
      ? { ...occupant, lastGame: room.gameNumber + 1, won: winners?.includes(seat) || undefined }
      : occupant,
  );
  return nextPlayers({ ...room, seats }, context);
}

/** The game's options, as if players had sat down one by one until there were `to` of them. */
export const fitOptions = (game: AnyGame, options: unknown, from: number, to: number): unknown =>
  range(to)
    .slice(from)
    .reduce((fitted, seat) => game.optionsFor?.(fitted, seat + 1) ?? fitted, options);

/**
 * Seats these members and benches the rest. Each who comes in takes the place of a person or a bot
 * who goes, so that the others keep their seats and their partners.
 */
export function lineUp(table: Table, players: readonly Member[], game: AnyGame): Table {
  const { room } = table;
  const { max } = seatingOf(game, room.options);
  const plays = ({ person }: Member): boolean => players.some((each) => each.person === person);
  const incoming = players.filter(({ person }) => seatOf(room, person) === null).map(asSeated);
  const outgoing = seatedPeople(room).filter((each) => !plays(each));

  // A bot that is keeping a leaver's seat makes way first, and even when there is a free one.
  const bots = range(room.seats.length).filter((seat) => isSeatedBot(room.seats[seat]));
  const keepers = bots.filter((seat) => room.seats[seat]?.name !== null);
  const yielding = [...keepers, ...bots.filter((seat) => !keepers.includes(seat)).reverse()].slice(
    0,
    Math.max(
      players.length + bots.length - max,
      Math.min(keepers.length, incoming.length - outgoing.length),
      0,
    ),
  );
  const replaced = room.seats.map((occupant, seat) => {
    const goes = isSeatedPerson(occupant) ? !plays(occupant) : yielding.includes(seat);
    return goes ? (incoming.shift() ?? null) : occupant;
  });
  const kept = replaced.length > game.seating.max ? replaced.filter(Boolean) : replaced;
  const seats = range(game.seating.max).map((seat) => kept[seat] ?? incoming.shift() ?? null);
  const [before, after] = [room.seats, seats].map((each) => each.filter(Boolean).length);
  return withRoom(table, {
    seats,
    bench: [...room.bench.filter((each) => !plays(each)), ...outgoing.map(asBenched)],
    options: fitOptions(game, room.options, before ?? 0, after ?? 0),
  });
}
