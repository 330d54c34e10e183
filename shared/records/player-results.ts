/** What a finished game was to each person in it. Standings and statistics both count these. */
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { PastGame } from "#shared/protocol/api.ts";
import type { GameResult } from "#shared/protocol/frames.ts";

export interface PlayerResult {
  seat: Seat;
  member: string;
  name: string;
  won: boolean;
  /** Null unless the game, and their part in it, was played out. */
  score: number | null;
  /** Walked out, while their side played on. */
  left: boolean;
}

/** A game that the table had to stop is nobody's win or loss. */
export const isRated = ({ ending }: Pick<GameResult, "ending">): boolean =>
  ending === "played" || ending === "conceded";

export function playerResults({
  seats,
  left = [],
  result,
}: Omit<PastGame, "number">): PlayerResult[] {
  if (!isRated(result)) return [];
  const seated = seats.flatMap(({ member, name }, seat): PlayerResult[] => {
    if (member === undefined || name === null) return [];
    const playedOut = result.ending === "played" && !result.conceded.includes(seat);
    const score = playedOut ? at(result.scores, seat) : null;
    return [{ seat, member, name, won: result.winners.includes(seat), score, left: false }];
  });
  return [...seated, ...left.map((each) => ({ ...each, won: false, score: null, left: true }))];
}
