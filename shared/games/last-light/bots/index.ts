import { advise } from "#shared/games/advice.ts";
import type { Advice, Bot } from "#shared/games/game.ts";
import { best } from "#shared/lists.ts";
import { pick, type Random, seeded } from "#shared/random/random.ts";
import { isSame } from "#shared/same.ts";
import { legalMoves, type Move, travellersOf } from "../moves.ts";
import type { View } from "../types.ts";
import { rateMoves } from "./plan.ts";

/** How many lines of play a level keeps in mind. */
const WIDTHS = { normal: 1, hard: 6 };
/** `easy` plays one card in so many without thinking. */
const SLIPS = 4;

/** With no perk, as any traveller whom the team still lacks. */
function setOut(view: View, random: Random): Move {
  const free = travellersOf(view).filter((id) =>
    view.players.every(({ traveller }) => traveller !== id),
  );
  return { type: "perk", perk: null, ...(free.length > 0 && { traveller: pick(free, random) }) };
}

const planner =
  (width: number): Bot<View, Move> =>
  (view, random) =>
    view.turn === 0 || view.seat === null
      ? setOut(view, random)
      : best(rateMoves(view, view.seat, width, random), ({ value }) => value).move;

export const bots = {
  random: (view: View, random: Random): Move =>
    view.turn === 0 ? setOut(view, random) : pick(legalMoves(view), random),
  easy(view: View, random: Random): Move {
    const plays = legalMoves(view).filter(({ type }) => type === "play");
    return plays.length > 0 && random.below(SLIPS) === 0
      ? pick(plays, random)
      : planner(WIDTHS.normal)(view, random);
  },
  normal: planner(WIDTHS.normal),
  hard: planner(WIDTHS.hard),
};

/** The move is searched on its own too, so that it is not blamed for falling out of the beam. */
export function review(view: View, move: Move, random: Random): Advice<Move> | null {
  if (view.turn === 0 || view.seat === null) return null;
  const seed = random.below(2 ** 32);
  const own = rateMoves(view, view.seat, WIDTHS.hard, seeded(seed), [move]);
  const others = rateMoves(view, view.seat, WIDTHS.hard, seeded(seed));
  const advice = advise([...own, ...others.filter((each) => !isSame(each.move, move))], move);
  return advice && advice.cost > 0.3 ? advice : null;
}
