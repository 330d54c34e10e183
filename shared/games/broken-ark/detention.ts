import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";

export const DETAINABLE = ["QS", "JD", "TC", "AH"] as const;
export type Detainable = (typeof DETAINABLE)[number];

export interface Detention {
  seat: Seat;
  /** Null in a view whose owner does not know which card it is. */
  card: Detainable | null;
  faceUp: boolean;
  /** Its place among the auction's calls, and that of its flip. */
  call: number;
  flip?: number;
}

/** What detention multiplies each card's effect by. */
export type Stakes = Record<Detainable, number>;

export const STAKE = { free: 1, faceDown: 2, faceUp: 4 } as const;

export const isDetainable = (card: Card): card is Detainable =>
  DETAINABLE.some((each) => each === card);

export function stakesOf(detentions: readonly Pick<Detention, "card" | "faceUp">[]): Stakes {
  const stakes: Stakes = { QS: STAKE.free, JD: STAKE.free, TC: STAKE.free, AH: STAKE.free };
  for (const { card, faceUp } of detentions)
    if (card) stakes[card] = faceUp ? STAKE.faceUp : STAKE.faceDown;
  return stakes;
}
