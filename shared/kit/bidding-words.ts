/** What games with one round of bids say alike. */

import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Names, Passage, Words } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { Bid, Bidding, BidEvent } from "./bidding.ts";
import { type Aim, whyBid, whyCard } from "./reasons.ts";
import type { Ready, RoundEvent, RoundView } from "./rounds.ts";
import type { TrickEvent, TrickMove } from "./trick-moves.ts";
import { trickCounts } from "./tricks.ts";
import {
  handPassage,
  kitRefusals,
  parsePlay,
  passage,
  roundStatus,
  sayCost,
  sayEvent,
  sayMove,
  scorePassage,
  trickPassages,
  trickStatus,
  typedMove,
} from "./words.ts";

/** How a seat stands, in the few words that fit under its name. */
export function sayStanding(view: RoundView & Bidding, seat: Seat): string {
  const bid = at(view.bids, seat);
  if (bid === null) return view.due.includes(seat) ? t("Bidding") : t("No bid yet");
  if (view.phase === "bid") return t("Bid {bid}", { bid });
  return t("Won {won} of {bid}", { won: at(trickCounts(view), seat), bid });
}

interface OwnWords<View> {
  playable(hand: Card[], view: View): Card[];
  standing(view: View, seat: Seat): string;
  /** What else there is to know of the hand, in sentences. */
  facts(view: View, names: Names): string[];
  /** What a bid would commit the viewer to. */
  meaning(tricks: number, view: View): string;
  aim(view: View, seat: Seat): Aim;
  refusals: Record<string, string>;
}

export const biddingWords = <View extends RoundView & Bidding>(
  own: OwnWords<View>,
): Words<View, Bid | TrickMove | Ready, BidEvent | TrickEvent | RoundEvent> => ({
  status: (view, names) =>
    roundStatus(view, names) ??
    (view.phase === "bid"
      ? t("Your bid: how many tricks will you take?")
      : trickStatus(view.hand, own.playable(view.hand, view), view)),
  table: (view, names): Passage[] => [
    ...scorePassage(view, names, (seat) => own.standing(view, seat)),
    ...passage(t("So far"), own.facts(view, names)),
    ...trickPassages(view, names),
    ...handPassage(view.hand),
  ],
  move: (move, view) =>
    move.type === "bid"
      ? t("Bid {bid}. {meaning}", { bid: move.tricks, meaning: own.meaning(move.tricks, view) })
      : sayMove(move),
  brief: (move) => (move.type === "bid" ? t("Bid {bid}", { bid: move.tricks }) : null),
  why(move, view) {
    const { hand, seat } = view;
    if (move.type === "ready") return null;
    if (move.type === "bid") return whyBid(hand, view);
    const playable = own.playable(hand, view);
    return whyCard(move, { hand, playable, play: view, ...own.aim(view, seat ?? 0) });
  },
  typed: (move) =>
    move.type === "bid" ? [`${move.tricks}`, `bid ${move.tricks}`] : typedMove(move),
  event: (event, names) =>
    event.type === "bid"
      ? t("{name} bids {bid}.", { name: at(names, event.seat), bid: event.tricks })
      : sayEvent(event, names),
  parse: parsePlay,
  cost: sayCost,
  refusals: {
    ...kitRefusals(),
    "cards/bid-first": t("Everyone bids before a card is played."),
    "cards/bid-too-high": t("You cannot bid more tricks than you have cards."),
    ...own.refusals,
  },
});
