/** A guided game as a game writes it: fixed positions and moves, played under its real rules. */
import type { Game } from "#shared/games/game.ts";

/** One move for the pupil, who has seat 0. */
export interface Task<State, Move> {
  /** The move that is asked for, which "Show me" makes. */
  move(state: State): Move;
  /** Which moves may be made. Without it, only that one. */
  allows?(move: Move, state: State): boolean;
  /** For a move that takes skill: whether it came off. If not, it is shown and then tried again. */
  succeeded?(after: State): boolean;
  /** The answer to a wrong move, where there is more to say than "not that one". */
  otherwise?: string;
}

export interface Page<State, Move> {
  /** Sets the table afresh, from a new deal. Without it, play goes on from the page before. */
  position?(dealt: State): State;
  /** A line or two, of at most 110 characters in English. */
  say: string;
  /** A selector for what it points at. */
  at?: string;
  /** Without one, the page is only read. */
  task?: Task<State, Move>;
  /** The other seats' moves afterwards, in order. */
  replies?: Move[];
}

export interface Tutorial<State = unknown, Move = unknown> {
  game: Game<unknown, State, Move, unknown, unknown>;
  options: object;
  /** The names of the other seats. */
  others: string[];
  pages: Page<State, Move>[];
}
