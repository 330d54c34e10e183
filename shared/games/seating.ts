/** Who can play a game under its options, and with whom. */
import { range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import type { AnyGame, Seat, Seating } from "./game.ts";

export function seatingOf(game: AnyGame, options: unknown): Seating {
  const seating = { ...game.seating, ...game.seatingFor?.(options) };
  return { ...seating, usual: clamp(seating.usual, seating.min, seating.max) };
}

export const sidesOf = (game: AnyGame, seats: number, options: unknown): Seat[][] =>
  game.sides?.(seats, options) ?? range(seats).map((seat) => [seat]);
