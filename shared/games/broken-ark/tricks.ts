import { trickMoves } from "#shared/kit/trick-moves.ts";
import type { TrickPlay } from "#shared/kit/tricks.ts";
import { after } from "./seats.ts";
import type { Board } from "./types.ts";

export const TRICKS = 13;

export const tricks = trickMoves();

/** The declarer's left leads, or the dealer's left after a pass-out. */
export const playOf = ({
  dealer,
  contract,
  played,
}: Pick<Board, "dealer" | "contract" | "played">): TrickPlay => ({
  seats: 4,
  leader: after(contract?.declarer ?? dealer),
  trumps: contract && contract.strain !== "N" ? contract.strain : null,
  played,
});
