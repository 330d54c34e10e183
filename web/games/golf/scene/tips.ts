/** What pointing at a card, a name plate or a sign tells. */
import type { Seat } from "#shared/games/game.ts";
import {
  columnOf,
  type Face,
  isFaceUp,
  isPaired,
  type Position,
  pairedColumns,
} from "#shared/games/golf/grid.ts";
import type { HouseRules } from "#shared/games/golf/options.ts";
import { cardValue, columnScore, gridScore } from "#shared/games/golf/scoring.ts";
import type { View } from "#shared/games/golf/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { type Spot, sign } from "#web/stage/spots.ts";
import type { Layout } from "../layout/index.ts";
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

/** The piles' captions, the older discards and the pair marks. */
export function signTips({ grids, discards, options }: View, layout: Layout, words: Words): Spot[] {
  const captions = {
    stock: t("How many face-down cards are left to draw."),
    discards: t("How many cards have been let go. Only the top one can be taken."),
    held: t("The card that a player has drawn, and must now keep or discard."),
  };
  return [
    ...(["stock", "discards", "held"] as const).map((pile) =>
      sign(`caption ${pile}`, layout.captions[pile], captions[pile]),
    ),
    ...layout.discards
      .slice(1, discards.length)
      .map((box, depth) =>
        sign(`buried ${depth}`, box, t("An older discard, which cannot be taken.")),
      ),
    ...grids.flatMap((grid, seat) =>
      pairedColumns(grid).map((column) =>
        sign(
          `mark ${seat} ${column}`,
          at(at(layout.seats, seat).marks, column),
          words.tips.paired(columnScore(grid, column, options)),
        ),
      ),
    ),
  ];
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
