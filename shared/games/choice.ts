/** "Three of these": several cards that are chosen together, as one move. */
import type { Card } from "#shared/cards/cards.ts";

export interface Choice<Move> {
  /** What a person may type before the cards, such as `pass`. */
  verb: string;
  from: readonly Card[];
  count: number;
  move(cards: Card[]): Move;
}

function combinations(cards: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, index) =>
    combinations(cards.slice(index + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

/** Every way to make the choice, for `legalMoves`. */
export const movesOf = <Move>({ from, count, move }: Omit<Choice<Move>, "verb">): Move[] =>
  combinations(from, count).map(move);

/** Whether these are the right number of different cards, all on offer. */
export const isChoice = (
  { from, count }: Pick<Choice<unknown>, "from" | "count">,
  cards: readonly Card[],
): boolean =>
  cards.length === count && from.filter((card) => cards.includes(card)).length === count;
