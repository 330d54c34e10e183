/** What pointing at a card tells. */
import type { Seat } from "#shared/games/game.ts";
import { columnOf, type Face, isFaceUp, isPaired, type Position } from "#shared/games/golf/grid.ts";
import type { HouseRules } from "#shared/games/golf/options.ts";
import { cardValue, columnScore, gridScore } from "#shared/games/golf/scoring.ts";
import type { View } from "#shared/games/golf/types.ts";
import { at } from "#shared/lists.ts";
import type { Golf } from "../types.ts";

type Words = Golf["text"]["scene"];

export const worthTip = (card: Face, rules: HouseRules, { tips }: Words): string =>
  tips.worth(card, cardValue(card, rules));

export function gridTip(
  { grids, options, held, active }: View,
  seat: Seat,
  position: Position,
  own: boolean,
  words: Words,
): string {
  const grid = at(grids, seat);
  const cell = at(grid, position);
  const column = columnOf(position);
  const lines = [
    isFaceUp(cell) && worthTip(cell, options, words),
    isPaired(grid, column) && words.tips.paired(columnScore(grid, column, options)),
    own &&
      active === seat &&
      held &&
      words.tips.swap(gridScore(grid.with(position, held.card), options)),
  ];
  return lines.filter(Boolean).join("\n");
}
