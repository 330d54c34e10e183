/** A table's past, as anyone with its link may see it. */
import type { History, PastGame, Season, Standing } from "#shared/protocol/api.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { makeNamer } from "#shared/text/names.ts";
import { addUpWins, type CurrentNames, lastEvening } from "./evening.ts";
import type { Standings } from "./standings.ts";

export function pastGame(number: number, record: GameRecord): PastGame {
  const { game, seats, left, startedAt, outcome, ending, conceded } = record;
  return { number, game, seats, left, startedAt, result: { ...outcome, ending, conceded } };
}

/** Those who played the last game are named first, so that namesakes keep the numbers of their seats. */
function ranked(people: Standings[string], names: CurrentNames, last?: PastGame): Standing[] {
  const seats = last?.seats.map(({ member }) => member) ?? [];
  const turnOf = ({ member }: { member: string }): number =>
    seats.includes(member) ? seats.indexOf(member) : seats.length;
  const distinct = makeNamer();
  return people
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .map(({ member, name, played, won, rating, best }) => ({
      name: distinct(names.get(member) ?? name),
      played,
      won,
      rating,
      best,
    }))
    .sort((a, b) => b.rating - a.rating);
}

const rankedByGame = (
  standings: Standings,
  names: CurrentNames,
  games: readonly PastGame[] = [],
): History["standings"] =>
  Object.fromEntries(
    Object.entries(standings).map(([id, people]) => [
      id,
      ranked(
        people,
        names,
        games.find(({ game }) => game === id),
      ),
    ]),
  );

export const makeSeason = (
  standings: Standings,
  names: CurrentNames,
): Pick<Season, "standings" | "winners"> => ({
  standings: rankedByGame(standings, names),
  winners: addUpWins(Object.values(standings).flat(), names).winners,
});

export function makeHistory(
  standings: Standings,
  past: readonly PastGame[],
  seasons: Season[] = [],
  names: CurrentNames = new Map(),
): History {
  const games = past.toSorted((a, b) => b.number - a.number);
  const tonight = lastEvening(games, names);
  return { standings: rankedByGame(standings, names, games), games, tonight, seasons };
}
