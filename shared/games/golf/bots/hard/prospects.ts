/** A grid summed up in strokes, which mean the same under every set of options. */
import { COLUMNS, POSITIONS, partnerOf } from "../../grid.ts";
import { DOWN, type Kind, lookUp, type Odds } from "./odds.ts";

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
  for (let position = 0; position < POSITIONS.length; position++) {
    const cell = grid[position] ?? DOWN;
    const partner = grid[partnerOf(position)] ?? DOWN;
    const saved = lookUp(now, cell, partner) - lookUp(now, card, partner);
    if (cell === DOWN) down = Math.max(down, saved);
    else up = Math.max(up, saved);
  }
  return { up, down };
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
