/** Which games the home page offers, and in what order. */
import type { Seating } from "#shared/games/game.ts";

/** Zero stands for any. */
export interface Wish {
  people: number;
  minutes: number;
}

interface Listed {
  seating: Seating;
  minutes: number;
}

const RECENT = 3;

/** The games of the newest tables, newest first. */
export const recentGames = (visits: readonly { game: string }[]): string[] =>
  [...new Set(visits.map(({ game }) => game))].slice(0, RECENT);

/** Recent games lead. A game with more seats than there are people still fits, as bots take the rest. */
export function findGames<Entry extends Listed>(
  games: Record<string, Entry>,
  recent: readonly string[],
  wish: Wish,
): [id: string, entry: Entry][] {
  const place = (id: string): number => (recent.includes(id) ? recent.indexOf(id) : RECENT);
  return Object.entries(games)
    .filter(([, { seating }]) => wish.people <= seating.max)
    .filter(([, { minutes }]) => wish.minutes === 0 || minutes <= wish.minutes)
    .sort(([a], [b]) => place(a) - place(b));
}
