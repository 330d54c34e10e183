import { best } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { isSame } from "#shared/same.ts";
import type { Advice, AnyGame } from "./game.ts";

export interface RatedMove<Move> {
  move: Move;
  /** Higher is better. */
  value: number;
}

/** How far a move falls short of the best of those rated. One that is not among them gets none. */
export function advise<Move>(rated: readonly RatedMove<Move>[], move: Move): Advice<Move> | null {
  const played = JSON.stringify(move);
  const own = rated.find((each) => JSON.stringify(each.move) === played);
  if (!own || !Number.isFinite(own.value)) return null;
  const top = best(rated, ({ value }) => value);
  return top.value > own.value && JSON.stringify(top.move) !== played
    ? { better: top.move, cost: top.value - own.value }
    : null;
}

/** It is seeded by how many moves the game has had, so asking again gives the same hint. */
export const hintFor = (game: AnyGame, view: unknown, moves: number): unknown =>
  game.bots.hard(view, seeded(moves));

/** `hard` does not always play its best-rated move, and a review must not fault what a hint said to do. */
export function reviewOf(
  game: AnyGame,
  view: unknown,
  moves: number,
  move: unknown,
): Advice<unknown> | null {
  const advice = game.review(view, move, seeded(moves));
  return advice && !isSame(hintFor(game, view, moves), move) ? advice : null;
}
