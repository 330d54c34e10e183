import type { Seat } from "./game.ts";

/** Each seat's count of turns after a move, for a game in which every move is a turn of its own. */
export const countTurns = (
  turns: readonly number[],
  mover: Seat,
  dueBefore: readonly Seat[],
  dueAfter: readonly Seat[],
): number[] =>
  turns.map((turn, seat) =>
    dueAfter.includes(seat) && (seat === mover || !dueBefore.includes(seat)) ? turn + 1 : turn,
  );
