/** Gives each legal move a margin in strokes, by looking through the rest of the turn. */

import type { RatedMove } from "#shared/games/advice.ts";
import { at, best, sum } from "#shared/lists.ts";
import { type Face, faceDown, isFaceUp, POSITIONS, type Position, partnerOf } from "../../grid.ts";
import { legalMoves, type Move } from "../../moves.ts";
import { flipFollowsDiscard, topOf } from "../../rules.ts";
import type { View } from "../../types.ts";
import { bestSwap, NORMAL } from "../greedy.ts";
import { ownGrid } from "../seat.ts";
import type { Network } from "./network.ts";
import { DOWN, expect, type Kind, kindOf, lookUp } from "./odds.ts";
import { closingMargin, margin, type Outlook, readOutlook } from "./outlook.ts";
import type { Kinds } from "./prospects.ts";

export interface Judgement {
  network: Network;
  /** Strokes taken off for going out. */
  patience: number;
  /** Strokes taken off for each stroke that a discard saves the next player. */
  spite: number;
}

/**
 * Whether swapping in a taken discard brings the hole nearer its end. Players who took discards
 * for any other reason could pass the same cards round for ever.
 */
export function makesProgress(view: View, card: Face, position: Position): boolean {
  const grid = ownGrid(view);
  return (
    !isFaceUp(grid[position]) || bestSwap(grid, card, view.options, NORMAL, [position]).gain > 0
  );
}

/** For a card not yet drawn, only the likeliest face-up and face-down places are worth judging. */
function shortlist({ view, grid, odds }: Outlook, card: Kind): Position[] {
  const tables = view.finisher === undefined ? [odds.now, odds.later] : [odds.now];
  const saved = (position: Position): number => {
    const [cell, partner] = [at(grid, position), at(grid, partnerOf(position))];
    return sum(tables.map((table) => lookUp(table, cell, partner) - lookUp(table, card, partner)));
  };
  const down = best(faceDown(ownGrid(view)), saved);
  const up = POSITIONS.filter((position) => grid[position] !== DOWN && saved(position) > 0);
  return up.length > 0 ? [down, best(up, saved)] : [down];
}

/** A value is the strokes by which the seat can expect to beat its rivals' mean on this hole. */
export function rateMoves(view: View, { network, patience, spite }: Judgement): RatedMove<Move>[] {
  const moves = legalMoves(view);
  if (moves.length <= 1) return moves.map((move) => ({ move, value: 0 }));

  const outlook = readOutlook(view);
  const { grid, odds, gifts } = outlook;
  /** The card in hand, or else the top discard. */
  const top = view.held?.card ?? topOf(view.discards);

  const end = (after: Kinds, discard: Kind): number =>
    margin(outlook, after, discard, network) -
    spite * at(gifts, discard).gain -
    (view.finisher === undefined && !after.includes(DOWN) ? patience : 0);
  const swap = (card: Kind, position: Position): number =>
    end(grid.with(position, card), at(grid, position));
  // Face-down cards with the same kind of partner are alike.
  const flips: number[] = [];
  const flip = (position: Position): number => {
    const partner = at(grid, partnerOf(position));
    flips[partner] ??= expect(odds.hidden, (card) => end(grid.with(position, card), kindOf(top)));
    return flips[partner];
  };

  // A flip is worth about the same whatever was discarded, so it is worked out once.
  let flipAfter = 0;
  if (view.phase !== "flipping" && view.phase !== "opening" && flipFollowsDiscard(view)) {
    flipAfter = Math.max(...faceDown(ownGrid(view)).map(flip)) - end(grid, kindOf(top));
    if (view.options.flipMode === "endgame") flipAfter = Math.max(0, flipAfter);
  }
  const discard = (card: Kind): number => end(grid, card) + flipAfter;
  const draw = (): number =>
    expect(odds.stock, (card) =>
      Math.max(discard(card), ...shortlist(outlook, card).map((position) => swap(card, position))),
    );

  function rate(move: Move): number {
    switch (move.type) {
      case "draw":
      case "putBack":
        return draw();
      case "take": {
        const useful = POSITIONS.filter((position) => makesProgress(view, top, position));
        return Math.max(...useful.map((position) => swap(kindOf(top), position)));
      }
      case "swap":
        return swap(kindOf(top), move.position);
      case "flip":
        return flip(move.position);
      case "discard":
        return discard(kindOf(top));
      case "knock":
        return closingMargin(outlook, grid, kindOf(top)) - patience;
      case "decline":
      case "ready":
        return end(grid, kindOf(top));
    }
  }
  return moves.map((move) => ({ move, value: rate(move) }));
}
