/** What a contract is worth to the offense, as in duplicate bridge. */
import { range, sum } from "#shared/lists.ts";
import { type Contract, tricksNeeded } from "./auction.ts";

export type TrickPart = "contract" | "game" | "partScore" | "slam" | "insult" | "over" | "under";

type Terms = Omit<Contract, "declarer">;

function undertrick(missing: number, doubled: number, vulnerable: boolean): number {
  if (doubled === 0) return vulnerable ? 100 : 50;
  const step = missing === 0 ? 100 : missing < 3 ? 200 : 300;
  return doubled * Math.min(300, vulnerable ? step + 100 : step);
}

/** The Trick Score, line by line. A line may be 0. */
export function trickParts(
  terms: Terms,
  vulnerable: boolean,
  tricks: number,
): [TrickPart, number][] {
  const { level, strain, doubled } = terms;
  const over = tricks - tricksNeeded(terms);
  if (over < 0)
    return [
      ["under", -sum(range(-over).map((missing) => undertrick(missing, doubled, vulnerable)))],
    ];

  const either = (safe: number, exposed: number): number => (vulnerable ? exposed : safe);
  const each = strain === "C" || strain === "D" ? 20 : 30;
  const points = (level * each + (strain === "N" ? 10 : 0)) * 2 ** doubled;
  return [
    ["contract", points],
    points >= 100 ? ["game", either(300, 500)] : ["partScore", 50],
    ["slam", level === 7 ? either(1000, 1500) : level === 6 ? either(500, 750) : 0],
    ["insult", 50 * doubled],
    ["over", over * (doubled ? doubled * either(100, 200) : each)],
  ];
}

export const trickScore = (terms: Terms, vulnerable: boolean, tricks: number): number =>
  sum(trickParts(terms, vulnerable, tricks).map(([, points]) => points));
