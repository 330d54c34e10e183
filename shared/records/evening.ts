/** Wins across games: over an evening, or a season. */
import type { Evening, PastGame, Tally } from "#shared/protocol/api.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { makeNamer } from "#shared/text/names.ts";
import { playerResults } from "./player-results.ts";

/** What members are called now, by id. Anyone else keeps the name under which they last played. */
export type CurrentNames = ReadonlyMap<string, string>;

/** Adds up each member's rows, of which the last gives the name. */
export function addUpWins(
  rows: readonly (Tally & { member: string })[],
  names: CurrentNames,
): Pick<Evening, "players" | "winners"> {
  const totals = new Map<string, Tally>();
  for (const { member, name, played, won } of rows) {
    const before = totals.get(member);
    totals.set(member, {
      name: names.get(member) ?? name,
      played: played + (before?.played ?? 0),
      won: won + (before?.won ?? 0),
    });
  }
  const distinct = makeNamer();
  const players = [...totals.values()]
    .map((row) => ({ ...row, name: distinct(row.name) }))
    .sort((a, b) => b.won - a.won || a.played - b.played);
  const winners = players.filter(({ won }) => won > 0 && won === players[0]?.won);
  return { players, winners: winners.map(({ name }) => name) };
}

/** A game of 0.1.1 names its people but gives no ids, so there a name stands for one. */
function withIds(game: PastGame, names: CurrentNames): PastGame {
  const idOf = (name: string): string => [...names].find(([, now]) => now === name)?.[0] ?? name;
  const seats = game.seats.map((seat) =>
    seat.name === null || seat.bot !== null ? seat : { member: idOf(seat.name), ...seat },
  );
  return { ...game, seats };
}

/** `games` has the newest first. */
export function lastEvening(games: readonly PastGame[], names: CurrentNames): Evening | null {
  const gap = WAITS.eveningHours * 3_600_000;
  const firstAt = games.findIndex(
    ({ startedAt }, at) => startedAt - (games[at + 1]?.startedAt ?? -Infinity) > gap,
  );
  const { 0: last, [firstAt]: first } = games;
  if (!first || !last) return null;
  const rows = games
    .slice(0, firstAt + 1)
    .reverse()
    .flatMap((game) => playerResults(withIds(game, names)))
    .map(({ member, name, won }) => ({ member, name, played: 1, won: Number(won) }));
  return { firstGame: first.number, lastStartedAt: last.startedAt, ...addUpWins(rows, names) };
}
