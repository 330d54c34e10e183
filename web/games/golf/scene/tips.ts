/** What pointing at a card or a name plate tells. */
import type { Seat } from "#shared/games/game.ts";
import { columnOf, type Face, isFaceUp, isPaired, type Position } from "#shared/games/golf/grid.ts";
import type { HouseRules } from "#shared/games/golf/options.ts";
import { cardValue, columnScore, gridScore } from "#shared/games/golf/scoring.ts";
import type { View } from "#shared/games/golf/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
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

export function plateTip(view: View, seat: Seat, name: string): string {
  const lines = [
    name,
    t("Face-up cards this hole: {score, figure}", {
      score: gridScore(at(view.grids, seat), view.options),
    }),
    t("Total of the finished holes: {total, figure}. A hole is one deal.", {
      total: at(view.totals, seat),
    }),
    view.dealer === seat && t("Dealer"),
    view.finisher === seat && t("Went out: was first to have all six cards face up."),
  ];
  return lines.filter(Boolean).join("\n");
}
