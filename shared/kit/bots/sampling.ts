/**
 * Rates moves by Monte Carlo: guesses deals that fit a view, makes each move in each of them, and
 * plays on by a quick policy. Every move meets the same deals, so that luck cancels out.
 */
import type { Card } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import type { Random } from "#shared/random/random.ts";
import { guessDeals, type Misfit } from "./guess.ts";
import { codeOf, type Holdings } from "./holdings.ts";
import { type Policy, Position } from "./position.ts";

/** One decision, as a game describes it. */
export interface Sampling {
  /** All that the viewer knows. */
  start: Position;
  policy: Policy;
  /** What a finished round is worth to the viewer. Higher is better. */
  value(finished: Position): number;
  /** The most to play out in all. It is a count and not a time, so that a seed gives one answer. */
  effort: { cards: number; deals: number; swaps?: number };
  misfit?: Misfit;
  /** Told of each deal before it is played out, for a game that has more to guess. */
  guessed?(hands: Holdings): void;
}

/** For moves of any kind: `make` does to a position what the move would. */
export function rateMoves<Move>(
  moves: readonly Move[],
  make: (position: Position, move: Move) => void,
  random: Random,
  { start, policy, value, effort, misfit, guessed }: Sampling,
): RatedMove<Move>[] {
  const affordable = Math.ceil(effort.cards / moves.length / (start.total - start.count));
  const deals = Math.min(effort.deals, affordable);
  const guess = guessDeals(start, random, misfit, effort.swaps);
  const position = new Position(start.seats, start.worth);
  const rated = moves.map((move) => ({ move, value: 0 }));
  for (let deal = 0; deal < deals; deal++) {
    const hands = guess();
    guessed?.(hands);
    for (const each of rated) {
      position.reset(start, hands);
      make(position, each.move);
      position.finish(policy);
      each.value += value(position);
    }
  }
  return rated.map(({ move, value }) => ({ move, value: value / deals }));
}

export const rateCards = (
  cards: readonly Card[],
  random: Random,
  sampling: Sampling,
): RatedMove<{ type: "play"; card: Card }>[] =>
  rateMoves(
    cards.map((card) => ({ card, code: codeOf(card) })),
    (position, { code }) => position.play(code),
    random,
    sampling,
  ).map(({ move: { card }, value }) => ({ move: { type: "play", card }, value }));

/** Of touching cards in a sorted hand the lowest does for all, unless one of them `matters`. */
export const distinct = (cards: readonly Card[], matters: (card: Card) => boolean): Card[] =>
  cards.filter((card, index) => {
    const lower = cards[index + 1];
    return !lower || codeOf(card) - codeOf(lower) !== 1 || matters(card) || matters(lower);
  });
