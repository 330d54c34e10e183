/** What a potted ball gives. It is always worked out from the present state. */
import { type Card, makeCard, RANKS, type Rank, SUITS, type Suit } from "#shared/cards/cards.ts";
import { at } from "#shared/lists.ts";
import type { Pot } from "./physics/solver.ts";
import type { PoolState } from "./types.ts";

/** Balls 1 to 13 have a rank. Balls 14 and 15 are wild. */
export const rankOfBall = (ball: number): Rank | undefined => RANKS[ball - 1];

export const freeSuits = ({ pockets }: PoolState): Suit[] =>
  SUITS.filter((suit) => !pockets.includes(suit));

/** A card, the choice of a suit (`open`), the choice of any card (`wild`), or nothing. */
export function prizeOf(state: PoolState, { ball, pocket }: Pot): Card | "open" | "wild" | null {
  const kind = at(state.pockets, pocket);
  const rank = rankOfBall(ball);
  if (!rank) return kind === "wild" && state.racing ? "wild" : null;
  if (kind === "wild") return null;
  if (kind === "open") return "open";
  const card = makeCard(rank, kind);
  return at(state.hands, state.shooter).includes(card) ? null : card;
}
