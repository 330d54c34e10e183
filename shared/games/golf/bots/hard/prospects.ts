/** A grid summed up in strokes, which mean the same under every set of options. */
import { COLUMNS, partnerOf } from "../../grid.ts";
import { DOWN, FACES, type Kind, lookUp, type Odds } from "./odds.ts";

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

/** Not quite 0, so that engines store it as fractions from the start and never convert a copy. */
const NOTHING = Array.from(FACES, () => 1e-9);

/** By kind: the most that it saves in place of a face-up card, and of a face-down one. */
export function savings(grid: Kinds, { now }: Odds): { ups: number[]; downs: number[] } {
  const ups = NOTHING.slice();
  const downs = NOTHING.slice();
  for (let position = 0; position < grid.length; position++) {
    const cell = grid[position] ?? DOWN;
    const scores = now[grid[partnerOf(position)] ?? DOWN] ?? NOTHING;
    const before = scores[cell] ?? 0;
    const most = cell === DOWN ? downs : ups;
    for (let card = 0; card < most.length; card++) {
      const saved = before - (scores[card] ?? 0);
      if (saved > (most[card] ?? 0)) most[card] = saved;
    }
  }
  return { ups, downs };
}

export function prospects(grid: Kinds, odds: Odds): Prospects {
  const found: Prospects = {
    score: 0,
    faceDown: 0,
    gain: 0,
    gainUp: 0,
    gainDown: 0,
    windfall: 0,
    potential: 0,
    pace: 0,
  };
  for (const column of COLUMNS) {
    const top = grid[column] ?? DOWN;
    const bottom = grid[partnerOf(column)] ?? DOWN;
    found.score += lookUp(odds.now, top, bottom);
    found.potential += lookUp(odds.now, top, bottom) - lookUp(odds.later, top, bottom);
    found.faceDown += Number(top === DOWN) + Number(bottom === DOWN);
  }
  const { ups, downs } = savings(grid, odds);
  for (let card = 0; card < ups.length; card++) {
    const chance = odds.stock[card] ?? 0;
    const up = ups[card] ?? 0;
    const down = downs[card] ?? 0;
    found.gain += chance * Math.max(up, down);
    found.gainUp += chance * up;
    found.gainDown += chance * down;
    found.windfall += chance * Math.max(0, Math.max(up, down) - WORTH_TAKING);
    if (down > up) found.pace += chance;
  }
  return found;
}
