import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Moment } from "#web/table/play.ts";
import type { Golf } from "../types.ts";

export type Ranking = "total" | "holesWon";

export interface Placing {
  seat: Seat;
  place: number;
  total: number;
  holesWon: number;
}

/** Best first. Equals share their place, and a seat that conceded ranks below all who did not. */
export function placings({ view, result }: Moment<Golf>, by: Ranking): Placing[] {
  const rows = view.totals.map((total, seat) => ({
    seat,
    total,
    holesWon: at(view.holesWon, seat),
  }));
  const conceded = ({ seat }: { seat: Seat }): number => (result?.conceded.includes(seat) ? 1 : 0);
  const compare = (a: Omit<Placing, "place">, b: Omit<Placing, "place">): number =>
    conceded(a) - conceded(b) || (by === "total" ? a.total - b.total : b.holesWon - a.holesWon);
  return rows
    .toSorted(compare)
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => compare(other, row) < 0).length }));
}

/** Those who lead both rankings after a game that was played out, with nobody else level in either. */
export function doubleLeaders(moment: Moment<Golf>): Seat[] {
  if (moment.result?.ending !== "played") return [];
  const leaders = (by: Ranking): Seat[] =>
    placings(moment, by)
      .filter(({ place }) => place === 1)
      .map(({ seat }) => seat);
  const lowest = leaders("total");
  return String(lowest) === String(leaders("holesWon")) ? lowest : [];
}
