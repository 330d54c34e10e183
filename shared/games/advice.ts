import { best } from "#shared/lists.ts";
import type { Advice } from "./game.ts";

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
