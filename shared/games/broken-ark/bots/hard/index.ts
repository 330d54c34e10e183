/** `hard` guesses deals that fit all that it has seen, and plays them out. */

import { advise } from "#shared/games/advice.ts";
import type { Advice, Seat } from "#shared/games/game.ts";
import { at, best } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { isSame } from "#shared/same.ts";
import type { Move } from "../../moves.ts";
import { partnerOf, teamOf } from "../../seats.ts";
import { playOf, tricks } from "../../tricks.ts";
import type { View } from "../../types.ts";
import { hasLastWord, naturalCall } from "../bidding.ts";
import { readAuction } from "../promises.ts";
import { rateCalls } from "./calls.ts";
import { distinctCards, rateCards } from "./cards.ts";

/** How much better than passing a call must look, since the guesses are few and rough. */
const MARGINS: Partial<Record<Move["type"], number>> = {
  double: 60,
  redouble: 300,
  detain: 40,
  flip: 40,
};

const BID_MARGIN = 110;

export function expertCall(view: View, seat: Seat, random: Random): Move {
  const natural = naturalCall(view, seat);
  const promised = readAuction(view);
  // A first bid says what partner expects it to say. Only then is the contract worth a search.
  if (natural.type === "bid" && at(promised, seat).bids === 0) return natural;
  const unheard = view.calls.length < 2 && at(promised, partnerOf(seat)).bids === 0;
  if (unheard) return { type: "pass" };
  const { bids } = at(promised, seat);
  const { contract } = view;
  const partners = contract && teamOf(contract.declarer) === teamOf(seat);
  const margin = (move: Move): number => {
    if (isSame(move, natural)) return 0;
    if (move.type !== "bid") return MARGINS[move.type] ?? 0;
    // Partner trusts each bid, so two players who kept correcting each other would climb for ever.
    const overrules = partners && (move.strain !== contract.strain || contract.doubled > 0);
    const rash = overrules || bids >= 2 || move.level > 4 || hasLastWord(view, seat);
    return rash ? Number.POSITIVE_INFINITY : BID_MARGIN * (1 + bids);
  };
  return best(rateCalls(view, seat, random), ({ move, value }) => value - margin(move)).move;
}

export function expertCard(view: View, seat: Seat, random: Random): Move {
  const cards = distinctCards(view);
  if (cards.length === 1) return { type: "play", card: at(cards, 0) };
  return best(rateCards(view, seat, cards, random), ({ value }) => value).move;
}

export function review(view: View, move: Move, random: Random): Advice<Move> | null {
  const { seat, phase } = view;
  if (seat === null || phase === "scored") return null;
  if (phase === "auction") {
    const advice = advise(rateCalls(view, seat, random), move);
    // An early call is there to tell partner something, which its rating leaves out.
    return view.calls.length >= 4 ? advice : null;
  }
  return advise(rateCards(view, seat, tricks.playable(view.hand, playOf(view)), random), move);
}
