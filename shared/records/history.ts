/** A table's past, as anyone with its link may see it. */
import type { History, PastGame } from "../protocol/api.ts";
import type { GameRecord } from "../table/record.ts";
import type { Standings } from "./standings.ts";

export function pastGame(number: number, record: GameRecord): PastGame {
  const { game, seats, startedAt, outcome, ending, conceded } = record;
  return { number, game, seats, startedAt, result: { ...outcome, ending, conceded } };
}

export const makeHistory = (standings: Standings, games: readonly PastGame[]): History => ({
  standings: Object.fromEntries(
    Object.entries(standings).map(([game, people]) => [
      game,
      people
        .map(({ name, played, won, rating, best }) => ({ name, played, won, rating, best }))
        .sort((a, b) => b.rating - a.rating),
    ]),
  ),
  games: games.toSorted((a, b) => b.number - a.number),
});
