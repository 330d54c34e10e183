import { type Card, SUITS } from "#shared/cards/cards.ts";
import { ofSuit, without } from "#shared/kit/hands.ts";
import { countHighCards, sayEstimate, whyCard } from "#shared/kit/reasons.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { tricks } from "../rules.ts";
import { penaltyOf } from "../scoring.ts";
import type { Move, View } from "../types.ts";

function whyPass(passed: Card[], hand: Card[]): string {
  if (passed.includes("QS")) return t("The queen costs 13 points.");
  if (!hand.includes("QS") && (passed.includes("AS") || passed.includes("KS")))
    return t("A high spade could catch the queen.");
  const kept = without(hand, ...passed);
  const emptied = SUITS.find(
    (suit) => ofSuit(passed, suit).length > 0 && ofSuit(kept, suit).length === 0,
  );
  if (emptied) return t("Empties your {suit}.", { suit: cards.suits[emptied] });
  return countHighCards(passed) > 0 ? t("High cards take tricks, and points.") : sayEstimate();
}

export function why(move: Move, view: View): string | null {
  const { hand } = view;
  if (move.type === "ready") return null;
  if (move.type === "pass") return whyPass(move.cards, hand);
  return whyCard(move, {
    hand,
    playable: tricks.playable(hand, view),
    play: view,
    avoids: true,
    costs: (card) => penaltyOf(card) > 0,
  });
}
