/** A grid summed up in strokes, which mean the same under every set of options. */
import { COLUMNS, partnerOf } from "../../grid.ts";
import { type ColumnTable, DOWN, KINDS, type Kind, lookUp, type Odds } from "./odds.ts";

export type Kinds = readonly Kind[];

export interface Prospects {
  /** The expected score if the hole ended now. */
  score: number;
  faceDown: number;
  /** What one draw is expected to save: in all, on face-up cards only, and on face-down ones only. */
  gain: number;
  gainUp: number;
  gainDown: number;
  /** The part of `gain` that comes from cards worth taking off the discard pile. */
  windfall: number;
  /** What several draws could save. */
  potential: number;
  /** The chance that a draw turns up another card. */
  pace: number;
}

/** The least saving for which a player is taken to prefer the discard to the stock. */
export const WORTH_TAKING = 2.75;

/** The most that a card saves in place of a face-up card, and in place of a face-down one. */
export function savings(grid: Kinds, card: Kind, { now }: Odds): { up: number; down: number } {
  let up = 0;
  let down = 0;
  for (let position = 0; position < 6; position++) {
    const cell = grid[position] ?? DOWN;
    const row = (grid[(position + 3) % 6] ?? DOWN) * KINDS;
    const saved = (now[row + cell] ?? 0) - (now[row + card] ?? 0);
    if (cell === DOWN) down = Math.max(down, saved);
    else up = Math.max(up, saved);
  }
  return { up, down };
}

export function scoreOf(grid: Kinds, table: ColumnTable): number {
  let score = 0;
  for (const column of COLUMNS)
    score += lookUp(table, grid[column] ?? DOWN, grid[partnerOf(column)] ?? DOWN);
  return score;
}

export function prospects(grid: Kinds, odds: Odds): Prospects {
  const score = scoreOf(grid, odds.now);
  const found: Prospects = {
    score,
    faceDown: grid.filter((kind) => kind === DOWN).length,
    gain: 0,
    gainUp: 0,
    gainDown: 0,
    windfall: 0,
    potential: score - scoreOf(grid, odds.later),
    pace: 0,
  };
  for (let card = 0; card < DOWN; card++) {
    const chance = odds.stock[card] ?? 0;
    if (chance === 0) continue;
    const { up, down } = savings(grid, card, odds);
    found.gain += chance * Math.max(up, down);
    found.gainUp += chance * up;
    found.gainDown += chance * down;
    found.windfall += chance * Math.max(0, Math.max(up, down) - WORTH_TAKING);
    if (down > up) found.pace += chance;
  }
  return found;
}
