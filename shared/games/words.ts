/** A game in words, said once for the status line, the move list, screen readers and terminals. */

import { at } from "#shared/lists.ts";
import type { Characters } from "#shared/text/names.ts";
import type { Seat } from "./game.ts";

/** What each seat is called. No two names are equal. */
export type Names = readonly string[];

export const namesOf = (seats: readonly Seat[], names: Names): string[] =>
  seats.map((seat) => at(names, seat));

export interface Passage {
  heading: string;
  lines: string[];
}

export interface Words<View, Move, Event> {
  /** One line: who is due, and what the viewer can do. */
  status(view: View, names: Names): string;
  /** Everything that the view shows. */
  table(view: View, names: Names): Passage[];
  /** A legal move as a button's label, different for each of the view's moves. */
  move(move: Move, view: View, names: Names): string;
  /** The label without what it explains, where that would leave a hint no room for its reason. */
  brief?(move: Move, view: View, names: Names): string | null;
  /**
   * A short, true reason for a move that the best bot chose, or null where there is nothing to
   * choose. It is given only the view, so it cannot tell of a hidden card.
   */
  why?(move: Move, view: View): string | null;
  /** A heading to list a move under, where a view has too many moves for one list. */
  group?(move: Move, view: View, names: Names): string;
  /**
   * What a person would type for a legal move, shortest first. Case and spaces do not count. The
   * terminal speaks English, so only that language has this, `parse` and `typing`.
   */
  typed?(move: Move, view: View): string[];
  /**
   * Reads a typed move that `legalMoves` need not list: a shot at any power, or a card that the
   * rules will refuse with a reason.
   */
  parse?(input: string, view: View): Move | null;
  /** Explains what `parse` reads, when that is of use. */
  typing?(view: View): string | null;
  /** A sentence for the move list, or null for an event that only drives animation. */
  event(event: Event, names: Names): string | null;
  /** What a reviewed move gave away, such as "about 3 strokes". */
  cost(amount: number): string;
  /** The sentence for each code with which the game refuses a move. */
  refusals: Readonly<Record<string, string>>;
}

/** What every game's catalogue holds, beside the messages of its own screens. */
export interface GameText<View = unknown, Move = unknown, Event = unknown> {
  words: Words<View, Move, Event>;
  characters?: Characters;
}

/** A view's moves under their headings, in the order in which each heading first comes. */
export function groupMoves<View, Move>(
  words: Words<View, Move, unknown>,
  moves: readonly Move[],
  view: View,
  names: Names,
): [heading: string, moves: Move[]][] {
  const groups = new Map<string, Move[]>();
  for (const move of moves) {
    const heading = words.group?.(move, view, names) ?? "";
    groups.set(heading, [...(groups.get(heading) ?? []), move]);
  }
  return [...groups];
}

/** A move that a bot advises, and its reason if the game has one. */
export function sayAdvice<View, Move>(
  words: Words<View, Move, unknown>,
  move: Move,
  view: View,
  names: Names,
): { label: string; reason: string } {
  const label = words.brief?.(move, view, names) ?? words.move(move, view, names);
  return { label: label.replace(/[.。]$/, ""), reason: words.why?.(move, view) ?? "" };
}
