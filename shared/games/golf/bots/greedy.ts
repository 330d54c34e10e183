/** Bots that look one swap ahead. With the `NORMAL` style, this is the fixed yardstick. */

import type { Bot } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { type Face, faceDown, type Grid, isPair, POSITIONS, partnerOf } from "../grid.ts";
import type { Move } from "../moves.ts";
import type { HouseRules } from "../options.ts";
import { topOf } from "../rules.ts";
import { scoreCards } from "../scoring.ts";
import type { View } from "../types.ts";
import { isStandOff, ownGrid } from "./seat.ts";

export interface GreedyStyle {
  /** What it counts a face-down card as. The higher, the sooner it goes out. */
  unknown: number;
  /** The least gain for which it takes the discard. */
  takeAt: number;
  /** What it adds to a pair's worth, beyond the score. */
  pairLove: number;
  /** How often, in a hundred, it overlooks a card that would help. */
  slips: number;
}

export const NORMAL: GreedyStyle = { unknown: 5, takeAt: 3, pairLove: 0, slips: 0 };
export const EASY: GreedyStyle = { unknown: 5, takeAt: 4, pairLove: 0, slips: 25 };

/** The swap that lowers the grid's value most, the lowest position winning ties. */
export function bestSwap(
  grid: Grid,
  card: Face,
  rules: HouseRules,
  { unknown, pairLove }: GreedyStyle,
  positions = POSITIONS,
): { position: number; gain: number } {
  let position = 0;
  let gain = Number.NEGATIVE_INFINITY;
  for (const candidate of positions) {
    const cell = at(grid, candidate);
    const partner = at(grid, partnerOf(candidate));
    const before =
      scoreCards(cell, partner, rules, unknown) - (isPair(cell, partner) ? pairLove : 0);
    const after =
      scoreCards(card, partner, rules, unknown) - (isPair(card, partner) ? pairLove : 0);
    if (before - after > gain) {
      position = candidate;
      gain = before - after;
    }
  }
  return { position, gain };
}

const slipped = ({ slips }: GreedyStyle, random: Random): boolean =>
  slips > 0 && random.below(100) < slips;

export const greedy =
  (style: GreedyStyle): Bot<View, Move> =>
  (view, random) => {
    const { phase, held, options } = view;
    const grid = ownGrid(view);
    if (phase === "scored") return { type: "ready" };
    if (phase === "choosing") {
      const { gain } = bestSwap(grid, topOf(view.discards), options, style);
      return { type: gain >= style.takeAt && !slipped(style, random) ? "take" : "draw" };
    }
    if (!held) return { type: "flip", position: at(faceDown(grid), 0) };

    const { position, gain } = bestSwap(grid, held.card, options, style);
    if (held.from === "discard") return gain > 0 ? { type: "swap", position } : { type: "putBack" };
    if (gain > 0 && !slipped(style, random)) return { type: "swap", position };
    if (!isStandOff(view)) return { type: "discard" };
    const closer = bestSwap(grid, held.card, options, style, faceDown(grid));
    return { type: "swap", position: closer.position };
  };
