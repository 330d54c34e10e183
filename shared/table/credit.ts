/**
 * Whom a game counts for. Its record says so, and standings, the list of past games, the replay
 * and each device's statistics all read it there.
 */
import type { Seat } from "#shared/games/game.ts";
import type { Leaver, RecordedSeat } from "#shared/protocol/api.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Deal } from "./record.ts";
import {
  hashSecret,
  isSeatedPerson,
  membersOf,
  type Person,
  type Room,
  type Table,
  withRoom,
} from "./table.ts";

/** A member's public id. It differs from table to table, so records cannot be used to follow anyone. */
export const memberId = (tableId: string, member: Person): string =>
  hashSecret(`${tableId}/${member}`).slice(0, 16);

/** What each member is called now, by public id. */
export const memberNames = (room: Room): ReadonlyMap<string, string> =>
  new Map(membersOf(room).map(({ member, name }) => [memberId(room.id, member), name]));

/** Remembers who is walking out of the game in play, whatever then becomes of their seat. */
export function noteLeaver(table: Table, seat: Seat): Table {
  const { id, deal, seats } = table.room;
  const seated = seats[seat];
  if (!deal || !isSeatedPerson(seated)) return table;
  const leaver: Leaver = { seat, name: seated.name, member: memberId(id, seated.member) };
  const others = deal.left?.filter(({ member }) => member !== leaver.member) ?? [];
  return withRoom(table, {
    deal: { ...deal, left: [...others, leaver].slice(0, LIMITS.standings) },
  });
}

/**
 * A seat counts for whoever has it at the end, or for whoever conceded it and has gone. Any other
 * is its bot's, so that no win is shown under the name of someone who did not get it.
 */
export function withCredits(deal: Deal, room: Room, { conceded }: GameResult): Deal {
  const seats = room.seats.map((occupant, seat): RecordedSeat => {
    const gaveUp = conceded.includes(seat) && room.conceding.includes(seat);
    if (occupant?.member && (isSeatedPerson(occupant) || gaveUp)) {
      const look = isSeatedPerson(occupant) && { avatar: occupant.avatar };
      return {
        name: occupant.name,
        bot: null,
        member: memberId(room.id, occupant.member),
        ...look,
      };
    }
    return { name: null, bot: occupant && !isSeatedPerson(occupant) ? occupant.bot : null };
  });
  const left = deal.left?.filter(({ member }) => seats.every((seat) => seat.member !== member));
  return { ...deal, seats, left: left?.length ? left : undefined };
}
