/** When offers to concede take effect. The table acts on it, and the page says it beforehand. */
import type { Seat } from "#shared/games/game.ts";

export interface Offers {
  sides: readonly Seat[][];
  /** The seats that people have. */
  people: readonly Seat[];
  /** The seats that have offered to concede. */
  offered: readonly Seat[];
}

/** The seats of every side whose people have all offered. */
export const concededBy = ({ sides, people, offered }: Offers): Seat[] =>
  sides
    .filter(
      (side) =>
        side.some((seat) => offered.includes(seat)) &&
        side.every((seat) => offered.includes(seat) || !people.includes(seat)),
    )
    .flat()
    .sort((a, b) => a - b);

/** Whether concessions have left the game with one side, or with no person to play it. */
export function isDecided(offers: Offers): boolean {
  const conceded = concededBy(offers);
  const staying = offers.sides.filter((side) => side.every((seat) => !conceded.includes(seat)));
  const playsOn = staying.length > 1 && staying.flat().some((seat) => offers.people.includes(seat));
  return conceded.length > 0 && !playsOn;
}
