/** A table's past, as anyone with its link may see it. */
import type { History, PastGame, Standing } from "#shared/protocol/api.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { makeNamer } from "#shared/text/names.ts";
import type { Standings } from "./standings.ts";

export function pastGame(number: number, record: GameRecord): PastGame {
  const { game, seats, left, startedAt, outcome, ending, conceded } = record;
  return { number, game, seats, left, startedAt, result: { ...outcome, ending, conceded } };
}

/** Those who played the last game are named first, so that namesakes keep the numbers of their seats. */
function ranked(people: Standings[string], last?: PastGame): Standing[] {
  const seats = last?.seats.map(({ member }) => member) ?? [];
  const turnOf = ({ member }: { member: string }): number =>
    seats.includes(member) ? seats.indexOf(member) : seats.length;
  const distinct = makeNamer();
  return people
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .map(({ name, played, won, rating, best }) => ({
      name: distinct(name),
      played,
      won,
      rating,
      best,
    }))
    .sort((a, b) => b.rating - a.rating);
}

export function makeHistory(standings: Standings, past: readonly PastGame[]): History {
  const games = past.toSorted((a, b) => b.number - a.number);
  const lastOf = (id: string): PastGame | undefined => games.find(({ game }) => game === id);
  return {
    standings: Object.fromEntries(
      Object.entries(standings).map(([id, people]) => [id, ranked(people, lastOf(id))]),
    ),
    games,
  };
}
