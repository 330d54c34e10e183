/** What only the host may do. */
import type { Seat } from "#shared/games/game.ts";
import { seatingOf, sidesOf } from "#shared/games/seating.ts";
import { range } from "#shared/lists.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { seeded, shuffle } from "#shared/random/random.ts";
import { isSame } from "#shared/same.ts";
import { isBlank } from "#shared/text/appearance.ts";
import { restartClocks } from "./clocks.ts";
import { makeSeats, parseOptions } from "./create.ts";
import { asSeated, findMember, isVisitor, toBench, withoutBenched } from "./members.ts";
import { makeHost } from "./presence.ts";
import { fitOptions, lineUp, nextPlayers } from "./rotation.ts";
import { seatNewcomer, seatsTaken } from "./seats.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedPerson,
  type Occupant,
  phaseOf,
  type Room,
  STAND_IN,
  seatOf,
  type Table,
  withMember,
  withRoom,
  withSeat,
} from "./table.ts";
import { withUnseated } from "./unseated.ts";

export function addBot(table: Table, { bot, seat }: CommandOf<"addBot">, { game }: Context): Step {
  if (table.match) return deny("table/started");
  if (!Object.hasOwn(game.bots, bot)) return deny("table/unknown-bot");
  return seatNewcomer(table, { bot, name: null }, seat, game);
}

export function configure(table: Table, command: CommandOf<"configure">, context: Context): Step {
  const { options, settings } = table.room;
  if (command.options !== undefined && table.match) return deny("table/started");
  const parsed = parseOptions(context.game, command.options ?? options);
  if (!parsed.ok) return parsed;
  const { listed = settings.listed, locked = settings.locked } = command;
  const { openChat = settings.openChat, hints = settings.hints, clock = settings.clock } = command;
  const { rotation = settings.rotation, name = table.room.name } = command;
  const next = withRoom(table, {
    name: isBlank(name ?? "") ? undefined : name,
    options: parsed.options,
    settings: { listed, locked, openChat, hints, clock, rotation },
  });
  const governed = ({ name, settings: { rotation, listed, locked } }: Room): unknown => [
    name,
    rotation,
    listed,
    locked,
  ];
  if (
    isVisitor(table.room, table.room.host) &&
    !isSame(governed(table.room), governed(next.room))
  ) {
    return deny("table/group-only");
  }
  const crowded = seatsTaken(next.room) > seatingOf(context.game, parsed.options).max;
  const fitted = crowded ? lineUp(next, nextPlayers(next.room, context), context.game) : next;
  return accept(clock === settings.clock ? fitted : restartClocks(fitted, context.now));
}

/** Goes back to the waiting room for this game or another, and seats those whose turn it is. */
export function chooseGame(table: Table, id: string, context: Context): Step {
  const game = context.findGame(id);
  if (!game) return deny("table/unknown-game");
  if (phaseOf(table) === "playing") return deny("table/not-finished");
  const again = id === table.room.game;
  const parsed = parseOptions(game, again ? table.room.options : {});
  if (!parsed.ok) return parsed;
  const chosen = withRoom(table, { options: parsed.options });
  const { room } = lineUp(chosen, nextPlayers(chosen.room, { ...context, game }), game);
  const staying = room.seats.flatMap((occupant): Occupant[] => {
    if (isSeatedPerson(occupant)) {
      const unaware = context.present.has(occupant.person) ? undefined : true;
      return [{ ...occupant, byName: false, wantsRematch: false, unaware }];
    }
    if (!occupant || occupant.name !== null) return [];
    return [Object.hasOwn(game.bots, occupant.bot) ? occupant : STAND_IN];
  });
  const change = {
    game: id,
    options: again ? room.options : fitOptions(game, parsed.options, 0, staying.length),
    seats: makeSeats(game, staying),
    bench: room.bench.map((each) => ({ ...each, wantsRematch: false })),
    quick: false,
    claims: [],
    conceding: [],
  };
  return accept({ ...table, room: { ...room, ...change }, match: null });
}

/** Swaps two seats' occupants. In a game it would show someone two hands. */
export function moveSeat(table: Table, from: Seat, to: Seat): Step {
  const { [from]: mover, [to]: other } = table.room.seats;
  if (table.match) return deny("table/started");
  if (mover === undefined || other === undefined) return deny("table/no-such-seat");
  if (mover === null) return deny("table/seat-empty");
  return accept(withRoom(withSeat(withSeat(table, from, other), to, mover), { claims: [] }));
}

/** Puts a member in a seat, or on the bench. Whoever had that seat goes where they came from. */
export function place(table: Table, { member, seat }: CommandOf<"place">, context: Context): Step {
  const { room } = table;
  if (table.match) return deny("table/started");
  const mover = findMember(room, member);
  if (!mover) return deny("table/no-such-member");
  const from = seatOf(room, mover.person);
  if (seat === null) return accept(from === null ? table : toBench(table, from));
  if (from !== null) return moveSeat(table, from, seat);
  if (room.seats[seat] === undefined) return deny("table/no-such-seat");
  if (mover.sittingOut) return deny("table/unavailable");
  const unaware = context.present.has(mover.person) ? undefined : true;
  const seated: Occupant = { ...asSeated(mover), unaware };
  const called = withUnseated(withoutBenched(table, mover.person), mover.person, undefined);
  if (room.seats[seat] === null) return seatNewcomer(called, seated, seat, context.game);
  return accept(withRoom(withSeat(toBench(called, seat), seat, seated), { claims: [] }));
}

/** How many orders are tried for one that changes the teams. Each fails a third of the time. */
const SHUFFLE_TRIES = 20;

export function shuffleSeats(table: Table, { game, makeSecret }: Context): Step {
  if (table.match) return deny("table/started");
  const { seats } = table.room;
  const teamsOf = (order: Room["seats"]): string =>
    sidesOf(game, order.length, table.room.options)
      .map((side) =>
        side
          .map((seat) => seats.indexOf(order[seat] ?? null))
          .sort()
          .join(),
      )
      .sort()
      .join(" ");
  const random = seeded(Number.parseInt(makeSecret().slice(0, 8), 16));
  const orders = range(SHUFFLE_TRIES).map(() => shuffle(seats, random));
  const order = orders.find((each) => teamsOf(each) !== teamsOf(seats)) ?? orders[0];
  return accept(withRoom(table, { seats: order, claims: [] }));
}

/** Makes a visitor one of the group. */
export function admit(table: Table, id: string): Step {
  const { person } = findMember(table.room, id) ?? {};
  if (person === undefined) return deny("table/no-such-member");
  return accept(withMember(table, person, { visitor: undefined }));
}

export function closeSeason(table: Table, { now }: Context): Step {
  const { room } = table;
  if (phaseOf(table) === "playing") return deny("table/not-finished");
  if (room.gameNumber === room.season.after) return deny("table/empty-season");
  const season = { number: room.season.number + 1, after: room.gameNumber };
  return accept(withRoom(table, { season }), { type: "season", room, closedAt: now });
}

export function passHost(table: Table, seat: Seat): Step {
  const seated = table.room.seats[seat];
  if (!isSeatedPerson(seated)) return deny("table/not-a-person");
  const admitted = withMember(table, seated.person, { visitor: undefined });
  return accept(withRoom(makeHost(admitted, seated.person), { owner: seated.person }));
}
