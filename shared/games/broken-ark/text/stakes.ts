import { signed } from "#shared/text/figures.ts";
import { WORTH } from "../card-score.ts";
import type { Detainable } from "../detention.ts";

/** What a card does at a stake, in signs that every language shares. */
export function briefEffect(card: Detainable, stake: number): string {
  if (card === "TC") return `×${WORTH.tenMultiplier * stake}`;
  return card === "AH" ? `×${stake}` : signed(WORTH[card] * stake);
}

export const soloEffect = (stake: number): string => signed(WORTH.soloTen * stake);
