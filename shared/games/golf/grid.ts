/** A player's six cards: positions 0 1 2 above 3 4 5. */
import type { Card, Joker } from "#shared/cards/cards.ts";
import { at } from "#shared/lists.ts";

export type Face = Card | Joker;
/** All that shows of a face-down card: an index into the `backs` option. */
export type Back = number;
export type Cell = Face | Back;
export type Grid = readonly Cell[];

export type Position = number;
/** Column `c` holds positions `c` and `c + 3`. */
export type Column = number;

export const POSITIONS: readonly Position[] = [0, 1, 2, 3, 4, 5];
export const COLUMNS: readonly Column[] = [0, 1, 2];

export const columnOf = (position: Position): Column => position % 3;
/** The other position in the same column. */
export const partnerOf = (position: Position): Position => (position + 3) % 6;

export const isFaceUp = (cell: Cell | undefined): cell is Face => typeof cell === "string";

export const faceDown = (grid: Grid): Position[] =>
  POSITIONS.filter((position) => !isFaceUp(grid[position]));

export function countFaceDown(grid: Grid): number {
  let count = 0;
  for (const cell of grid) if (!isFaceUp(cell)) count++;
  return count;
}

/** Whether both cards are face up and of one rank. A joker's code, `X`, is a rank of its own. */
export const isPair = (one: Cell, other: Cell): boolean =>
  isFaceUp(one) && isFaceUp(other) && one.charCodeAt(0) === other.charCodeAt(0);

export const isPaired = (grid: Grid, column: Column): boolean =>
  isPair(at(grid, column), at(grid, partnerOf(column)));

/** The columns whose two cards are face up and of one rank. */
export const pairedColumns = (grid: Grid): Column[] =>
  COLUMNS.filter((column) => isPaired(grid, column));
