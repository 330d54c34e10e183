/** Who has won, once concessions are counted. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { range } from "#shared/lists.ts";
import type { GameResult } from "#shared/protocol/frames.ts";

function leaders(game: AnyGame, scores: readonly number[], seats: readonly Seat[]): Seat[] {
  const merit = (seat: Seat): number => (scores[seat] ?? 0) * (game.bestScore === "low" ? -1 : 1);
  const top = Math.max(...seats.map(merit));
  return seats.filter((seat) => merit(seat) === top);
}

/** It asks nothing of the game, whose code has just failed. */
export const faultedResult = (seats: number): GameResult => ({
  winners: [],
  scores: range(seats).map(() => 0),
  ending: "faulted",
  conceded: [],
});

export function resultOf(
  game: AnyGame,
  state: unknown,
  ending: GameResult["ending"],
  conceded: Seat[],
): GameResult {
  const outcome = game.outcome(state);
  const scores = outcome?.scores ?? game.scores(state);
  const lost = ending === "abandoned" || outcome?.winners.length === 0;
  if (lost) return { winners: [], scores, ending, conceded };

  const stayed = (seat: Seat): boolean => !conceded.includes(seat);
  const earned = outcome?.winners.filter(stayed) ?? [];
  const winners = earned.length
    ? earned
    : leaders(game, scores, range(scores.length).filter(stayed));
  return { winners, scores, ending, conceded };
}
