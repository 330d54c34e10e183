/** What a call would commit its side to, said before it is made. */
import type { Seat } from "#shared/games/game.ts";
import { t } from "#shared/text/message.ts";
import { type Bid, type Contract, tricksNeeded } from "../auction.ts";
import { isVulnerable } from "../seats.ts";
import { trickScore } from "../trick-score.ts";
import type { Board } from "../types.ts";
import { terms } from "./terms.ts";

function stakesOf(contract: Contract, { vulnerable }: Board): { made: number; missed: number } {
  const score = (tricks: number): number =>
    trickScore(contract, isVulnerable(contract.declarer, vulnerable), tricks);
  return { made: score(tricksNeeded(contract)), missed: score(tricksNeeded(contract) - 1) };
}

export function bidMeaning(bid: Bid, seat: Seat, board: Board): string {
  const { made, missed } = stakesOf({ ...bid, doubled: 0, declarer: seat }, board);
  return t(
    "Your side must take {needed} of 13 tricks, with {strain, select, N {no trumps} other {{suit} as trumps}}. Making it scores {made, signed}, and each trick short {missed, signed}.",
    {
      needed: tricksNeeded(bid),
      strain: bid.strain,
      suit: terms.strains[bid.strain],
      made,
      missed,
    },
  );
}

/** Of doubling the bid that stands, or of redoubling it if it is doubled. */
export function doubleMeaning(contract: Contract, board: Board): string {
  const before = stakesOf(contract, board);
  const { made, missed } = stakesOf({ ...contract, doubled: contract.doubled ? 2 : 1 }, board);
  return t(
    "If {doubled, plural, =0 {they take} other {you take}} {needed} tricks, it scores {made, signed} in place of {was, signed}. One trick short scores {missed, signed} in place of {cost, signed}.",
    {
      doubled: contract.doubled,
      needed: tricksNeeded(contract),
      made,
      missed,
      was: before.made,
      cost: before.missed,
    },
  );
}
