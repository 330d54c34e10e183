import { JOKER } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { leadersOf } from "#shared/kit/rounds.ts";
import { at, sum } from "#shared/lists.ts";
import {
  type Cell,
  COLUMNS,
  type Column,
  type Face,
  type Grid,
  isFaceUp,
  isPair,
  pairedColumns,
  partnerOf,
} from "./grid.ts";
import type { HouseRules } from "./options.ts";

const JOKER_VALUES = { none: 0, standard: -2, luckySwing: -5, eagleEye: 2 };
const EAGLE_EYE_PAIR = -4;
const TWO_PAIRS_BONUS = -20;
export const BLACKJACK = 21;
const TIED_SHAME = 5;
export const KNOCK_PENALTY = 10;
export const KNOCK_BONUS = -5;
export const UNDERDOG_BONUS = -3;

export function cardValue(card: Face, rules: HouseRules): number {
  switch (card[0]) {
    case "A":
      return 1;
    case "2":
      return -2;
    case "T":
      return rules.tenPenny ? 1 : 10;
    case "J":
      return rules.oneEyedJacks && (card === "JH" || card === "JS") ? 0 : 10;
    case "Q":
      return 10;
    case "K":
      return rules.superKings ? -2 : 0;
    case JOKER:
      return JOKER_VALUES[rules.jokers ?? "none"];
    default:
      return card.charCodeAt(0) - "0".charCodeAt(0);
  }
}

/** What two cards score in one column. A face-down card counts as `unknown`. */
export function scoreCards(one: Cell, other: Cell, rules: HouseRules, unknown = 0): number {
  const both =
    (isFaceUp(one) ? cardValue(one, rules) : unknown) +
    (isFaceUp(other) ? cardValue(other, rules) : unknown);
  if (!isPair(one, other)) return both;
  if (one === JOKER && rules.jokers === "eagleEye") return EAGLE_EYE_PAIR;
  return rules.negativePairsKeepValue && both < 0 ? both : 0;
}

/** What the face-up cards of a column really score. */
export const columnScore = (grid: Grid, column: Column, rules: HouseRules): number =>
  scoreCards(at(grid, column), at(grid, partnerOf(column)), rules);

/** The running score of a grid's face-up cards, before any bonus or penalty. */
export const gridScore = (grid: Grid, rules: HouseRules): number =>
  sum(COLUMNS.map((column) => columnScore(grid, column, rules)));

/** The options that change a score after the columns are added up, in the order they apply. */
export const SCORE_RULES = [
  "wolfpack",
  "fourOfAKind",
  "blackjack",
  "knockPenalty",
  "knockBonus",
  "underdogBonus",
  "tiedShame",
] as const;
export type ScoreRule = (typeof SCORE_RULES)[number];

/** One player's hole, explained. `steps` lists only those that changed this player's score. */
export interface HoleScore {
  columns: number[];
  steps: { rule: ScoreRule; change: number }[];
  score: number;
}

interface Standing {
  grid: Grid;
  score: number;
  others: number[];
  finished: boolean;
}

/** The rank that is paired in two columns, if any is. */
function twicePaired(grid: Grid): string | undefined {
  const ranks = pairedColumns(grid).map((column) => String(grid[column]).charAt(0));
  return ranks.find((rank, index) => ranks.indexOf(rank) < index);
}

const wolfpack = (grid: Grid): number => (twicePaired(grid) === "J" ? TWO_PAIRS_BONUS : 0);
const fourOfAKind = (grid: Grid): number => (twicePaired(grid) ? TWO_PAIRS_BONUS : 0);

/** What a grid has earned so far for two pairs of one rank. */
export const pairBonuses = (grid: Grid, rules: HouseRules): number =>
  (rules.wolfpack ? wolfpack(grid) : 0) + (rules.fourOfAKind ? fourOfAKind(grid) : 0);

const CHANGES: Record<ScoreRule, (standing: Standing) => number> = {
  wolfpack: ({ grid }) => wolfpack(grid),
  fourOfAKind: ({ grid }) => fourOfAKind(grid),
  blackjack: ({ score }) => (score === BLACKJACK ? -BLACKJACK : 0),
  knockPenalty: ({ score, others, finished }) =>
    finished && Math.min(...others) < score ? KNOCK_PENALTY : 0,
  knockBonus: ({ finished }) => (finished ? KNOCK_BONUS : 0),
  underdogBonus: ({ score, others }) => (score <= Math.min(...others) ? UNDERDOG_BONUS : 0),
  tiedShame: ({ score, others }) => (others.includes(score) ? TIED_SHAME : 0),
};

export function scoreHole(grids: readonly Grid[], finisher: Seat, rules: HouseRules): HoleScore[] {
  const results = grids.map((grid): HoleScore => {
    const columns = COLUMNS.map((column) => columnScore(grid, column, rules));
    return { columns, steps: [], score: sum(columns) };
  });
  for (const rule of SCORE_RULES) {
    if (!rules[rule]) continue;
    const before = results.map(({ score }) => score);
    results.forEach((result, seat) => {
      const change = CHANGES[rule]({
        grid: at(grids, seat),
        score: result.score,
        others: before.toSpliced(seat, 1),
        finished: seat === finisher,
      });
      if (change === 0) return;
      result.steps.push({ rule, change });
      result.score += change;
    });
  }
  return results;
}

/** Everyone on the lowest score: the winners of a hole, or of the game. */
export const lowest = (scores: readonly number[]): Seat[] => leadersOf(scores, "low");
