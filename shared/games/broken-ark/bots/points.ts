/** What a holding is worth in the auction. */
import { lengthOf } from "#shared/kit/bots/holdings.ts";

/** Four for an ace, down to one for a jack. */
export const highCardPoints = (holding: number): number =>
  ((holding >> 10) & 4) + ((holding >> 11) & 1) * 3 + ((holding >> 9) & 3);

/** High-card points, and one more for each card past the fourth. */
export const pointsOf = (holding: number): number =>
  highCardPoints(holding) + Math.max(0, lengthOf(holding) - 4);

/** How many of a suit's first three rounds it does not cover with an ace, king or queen. */
export function losersOf(holding: number): number {
  const rounds = Math.min(3, lengthOf(holding));
  return rounds - lengthOf(holding >> (13 - rounds));
}
