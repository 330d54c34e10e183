/** Slow games: a day a turn, for people who are seldom here together. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import type { Progress } from "#shared/protocol/frames.ts";
import { isSeatedPerson, type Match, type Room } from "./table.ts";

export const isSlow = (room: Room): boolean => room.settings.clock === "day";

/** A slow game goes on with nobody connected, until all of its people have stopped coming. */
export const goesOnUnattended = (room: Room): boolean =>
  isSlow(room) &&
  room.seats.some(
    (each, seat) =>
      isSeatedPerson(each) && !each.standIn && !each.lapsed && !room.conceding.includes(seat),
  );

const progressOf = ({ moves, state }: Match, game: AnyGame): Progress => ({
  moves,
  rounds: game.rounds?.(state) ?? 0,
});

/** A game that has only now become slow has been watched so far. */
export const lastMovesOf = (room: Room, match: Match, game: AnyGame): Progress[] | undefined =>
  isSlow(room) && match.state !== null
    ? (match.lastMoves ?? room.seats.map(() => progressOf(match, game)))
    : undefined;

/** After the move that follows `match`. If that move scores a round, its sheet is still unread. */
export function lastMovesAfter(
  room: Room,
  match: Match,
  mover: Seat | null,
  game: AnyGame,
): Progress[] | undefined {
  const known = lastMovesOf(room, match, game);
  return mover === null
    ? known
    : known?.with(mover, { ...progressOf(match, game), moves: match.moves + 1 });
}
