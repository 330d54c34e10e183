/** What only the host may do. */
import type { Seat } from "#shared/games/game.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { restartClocks } from "./clocks.ts";
import { makeSeats, parseOptions } from "./create.ts";
import { makeHost } from "./presence.ts";
import { seatNewcomer } from "./seats.ts";
import { seatJoiners } from "./start.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  isSeatedPerson,
  type Occupant,
  phaseOf,
  STAND_IN_BOT,
  seatedPeople,
  type Table,
  withRoom,
  withSeat,
} from "./table.ts";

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
  const next = withRoom(table, {
    options: parsed.options,
    settings: { listed, locked, openChat, hints, clock },
  });
  return accept(clock === settings.clock ? next : restartClocks(next, context.now));
}

/** Goes back to the waiting room with the same people, for this game or another. */
export function chooseGame(table: Table, id: string, context: Context): Step {
  const game = context.findGame(id);
  if (!game) return deny("table/unknown-game");
  if (phaseOf(table) === "playing") return deny("table/not-finished");
  const { room } = seatJoiners(table, context);
  let botSeats = game.seating.max - seatedPeople(room).length;
  if (botSeats < 0) return deny("table/too-many");

  const staying = room.seats.flatMap((occupant): Occupant[] => {
    if (isSeatedPerson(occupant)) {
      const unaware = context.present.has(occupant.person) ? undefined : true;
      return [{ ...occupant, byName: false, wantsRematch: false, unaware }];
    }
    if (!occupant || occupant.name !== null || botSeats-- <= 0) return [];
    return [Object.hasOwn(game.bots, occupant.bot) ? occupant : { bot: STAND_IN_BOT, name: null }];
  });
  const parsed = parseOptions(game, id === room.game ? room.options : {});
  if (!parsed.ok) return parsed;
  // Another game's options are fitted as if everyone had just sat down, one after another.
  const options = (id === room.game ? [] : staying).reduce(
    (fitted, _, seat) => game.optionsFor?.(fitted, seat + 1) ?? fitted,
    parsed.options,
  );
  const seats = makeSeats(game, staying);
  const change = { game: id, options, seats, quick: false, claims: [], conceding: [] };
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

export function passHost(table: Table, seat: Seat): Step {
  const seated = table.room.seats[seat];
  if (!isSeatedPerson(seated)) return deny("table/not-a-person");
  return accept(withRoom(makeHost(table, seated.person), { owner: seated.person }));
}
