import type { Seat } from "#shared/games/game.ts";
import { type Cell, type Column, isFaceUp, pairedColumns } from "#shared/games/golf/grid.ts";
import { backColour, type HouseRules } from "#shared/games/golf/options.ts";
import type { View } from "#shared/games/golf/types.ts";
import { backArt } from "#web/stage/cards/backs.ts";
import { faceArt } from "#web/stage/cards/faces.ts";
import type { Art } from "#web/stage/pen.ts";

/** What the table shows: a view, or a step on the way from one view to the next. */
export interface Picture extends View {
  /** By seat, the columns that are marked. A new pair is marked after its celebration. */
  marked: readonly (readonly Column[])[];
  /** During the tally, by seat: how many of its cards, and then of its bonuses, are counted. */
  counted?: readonly number[];
  /** During the tally: the seat that is being counted. */
  counting?: Seat;
}

export const pictureOf = (view: View): Picture => ({
  ...view,
  marked: view.grids.map(pairedColumns),
});

export const artOf = (cell: Cell, rules: HouseRules): Art =>
  isFaceUp(cell) ? faceArt(cell) : backArt(backColour(cell, rules));

/** The tally goes down each column in turn. */
export const COUNTING_ORDER = [0, 3, 1, 4, 2, 5];

/** What the stage, its buttons and the tests call a card in a grid. */
export const cardName = (seat: Seat, position: number): string => `card ${seat} ${position}`;
