import { sayEstimate } from "#shared/kit/reasons.ts";
import { at, best } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import {
  countFaceDown,
  type Face,
  type Grid,
  isFaceUp,
  isPair,
  POSITIONS,
  type Position,
  partnerOf,
} from "../grid.ts";
import type { Move } from "../moves.ts";
import { type HouseRules, withDefaults } from "../options.ts";
import { cardValue, gridScore } from "../scoring.ts";
import type { View } from "../types.ts";

/** What a card would do at each place of a grid. */
function fitting(card: Face, grid: Grid, rules: HouseRules) {
  const saves = (position: Position): number =>
    gridScore(grid, rules) - gridScore(grid.with(position, card), rules);
  const pairs = (position: Position): boolean =>
    isPair(card, at(grid, partnerOf(position))) && !isPair(card, at(grid, position));
  return { saves, pairs, most: saves(best(POSITIONS, saves)), value: cardValue(card, rules) };
}

function whyTake(card: Face, grid: Grid, rules: HouseRules): string {
  const { pairs, most, value } = fitting(card, grid, rules);
  if (value > 0 && POSITIONS.some(pairs)) return t("It can make a pair, and a pair scores 0.");
  return most > 0
    ? t("It can lower your score by {most}.", { most })
    : t("It scores a sure {value, figure}, and the stock is a gamble.", { value });
}

function whyNot(card: Face, grid: Grid, rules: HouseRules): string {
  const { most, value } = fitting(card, grid, rules);
  return most > 0
    ? t("The {card} would save only {most}.", { card: cards.name(card), most })
    : t("The {card} scores {value, figure}, and improves no card that shows.", {
        card: cards.name(card),
        value,
      });
}

function whySwap(card: Face, position: Position, grid: Grid, rules: HouseRules): string {
  const { saves, pairs, value } = fitting(card, grid, rules);
  if (value > 0 && pairs(position)) return t("Makes a pair, which cancels both cards.");
  if (saves(position) > 0) return t("Lowers your score by {saved}.", { saved: saves(position) });
  const last = countFaceDown(grid) === 1;
  if (isFaceUp(grid[position]))
    return last ? t("Keeps your last card face down for now.") : sayEstimate();
  return last
    ? t("Finishes your cards, with {score, figure} showing.", {
        score: gridScore(grid.with(position, card), rules),
      })
    : t("A sure {value, figure} in place of an unseen card.", { value });
}

export function why(move: Move, view: View): string | null {
  const [grid, rules] = [at(view.grids, view.seat ?? 0), withDefaults(view.options)];
  const card = view.held?.card ?? view.discards.at(-1);
  switch (move.type) {
    case "ready":
      return null;
    case "flip":
      return isFaceUp(grid[partnerOf(move.position)])
        ? t("Shows whether this column is a pair.")
        : t("Shows a card that you can then try to pair.");
    case "decline":
      return t("Keeps your cards face down, so you have longer.");
    case "knock":
      return t("Leaves the others one turn each to catch up.");
  }
  if (!card) return sayEstimate();
  if (move.type === "swap") return whySwap(card, move.position, grid, rules);
  return move.type === "take" ? whyTake(card, grid, rules) : whyNot(card, grid, rules);
}
