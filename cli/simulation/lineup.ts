import type { AnyGame, Seat } from "../../shared/games/game.ts";
import { at, range } from "../../shared/lists.ts";

/** Who plays whom. Each team has a bot for each seat of a side, and takes every side in turn. */
export interface Lineup {
  sides: Seat[][];
  teams: string[][];
}

/** Gives each bot a whole side if it can, and otherwise a seat. Null if neither fits the game. */
export function lineUp(game: AnyGame, bots: readonly string[]): Lineup | null {
  const { min, max, usual } = game.seating;
  const sidesOf = (seats: number): Seat[][] =>
    game.sides?.(seats) ?? range(seats).map((seat) => [seat]);

  const sizes = [usual, ...range(max + 1).slice(min)];
  const whole = sizes.map(sidesOf).find((sides) => sides.length === bots.length);
  // Where everyone is on one side, a single bot plays alone.
  if (whole && bots.length > 1)
    return { sides: whole, teams: whole.map((side, n) => side.map(() => at(bots, n))) };

  if (!sizes.includes(bots.length)) return null;
  const sides = sidesOf(bots.length);
  return { sides, teams: sides.map((side) => side.map((seat) => at(bots, seat))) };
}
