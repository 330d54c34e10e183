/** What a game gives the coach: the default export of its `lessons.ts`. */
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";

export interface Lesson {
  /** Devices remember it, so it never changes. One that games share is taught once for all. */
  id: string;
  /** At most 75 characters in English, which is two lines on a small phone. */
  say: string;
  /** A selector for what it points at. */
  at?: string;
}

export interface Pupil {
  seat: Seat;
  due: boolean;
  names: Names;
}

export interface Lessons<View = unknown> {
  /** The aim of the game, in a sentence. */
  goal(view: View, pupil: Pupil): string;
  /** Whatever matters in this view, the most pressing first. The coach says the first that is new. */
  now(view: View, pupil: Pupil): (Lesson | false)[];
}

/** A lesson, if it matters now. */
export const when = (matters: unknown, id: string, say: string, at?: string): Lesson | false =>
  Boolean(matters) && { id, say, at };

/** The spots of the scene whose names begin so, such as `card QS` or just `card`. */
export const atSpot = (name: string): string => `[data-spot^="${name}"]`;

export const AT_LIT_SPOTS = '[data-spot][aria-disabled="false"]';
export const AT_BUTTONS = ".table-actions > *";
