/** What conceding would do, or is waiting for, from the viewer's seat. */
import type { Seat } from "#shared/games/game.ts";
import type { Player, TableFrame } from "#shared/protocol/frames.ts";
import { concededBy, isDecided, type Offers } from "#shared/table/concession.ts";

type Seating = Pick<TableFrame, "seats" | "sides">;

function offersAt({ seats, sides }: Seating): Offers {
  const where = (test: (player: Player) => boolean): Seat[] =>
    seats.flatMap((player, seat) => (player && test(player) ? [seat] : []));
  return {
    sides,
    people: where(({ bot }) => bot === null),
    offered: where(({ conceding }) => conceding),
  };
}

export const hasConceded = (table: Seating, seat: Seat): boolean =>
  concededBy(offersAt(table)).includes(seat);

/** The people on a seat's side, by whether they have offered to concede. */
export function offersOn(table: Seating, seat: Seat): { offered: Seat[]; awaited: Seat[] } {
  const { sides, people, offered } = offersAt(table);
  const side = people.filter((each) => sides.some((s) => s.includes(seat) && s.includes(each)));
  return {
    offered: side.filter((each) => offered.includes(each)),
    awaited: side.filter((each) => !offered.includes(each)),
  };
}

export interface Forecast {
  effect: "offer" | "endsRun" | "endsGame" | "botFinishes";
  /** Who must still agree to an offer, or else who concedes. */
  seats: Seat[];
}

/** On one device, one touch speaks for the whole side. */
export function forecast(table: Seating, seat: Seat, local: boolean): Forecast {
  const { offered, awaited } = offersOn(table, seat);
  const partners = awaited.filter((each) => each !== seat);
  if (partners.length > 0 && !local) return { effect: "offer", seats: partners };
  const offers = offersAt(table);
  const ends = isDecided({ ...offers, offered: [...offers.offered, ...awaited] });
  return {
    effect: table.sides.length === 1 ? "endsRun" : ends ? "endsGame" : "botFinishes",
    seats: [...offered, ...awaited].sort((a, b) => a - b),
  };
}
