import { type Card, type Suit, suitOf } from "#shared/cards/cards.ts";
import { ofSuit, without } from "#shared/kit/hands.ts";
import { sayEstimate } from "#shared/kit/reasons.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { countOf, effectOf, isEight, legalMoves, objection } from "../rules.ts";
import type { Move, View } from "../types.ts";

function whyPlay(card: Card, suit: Suit, view: View): string {
  const kept = without(view.hand, card);
  if (kept.length === 0) return t("It is your last card, and wins the hand.");
  const effect = effectOf(card, view);
  if (effect === "drawTwo")
    return view.options.stacking
      ? t("The next player must draw {debt}, or play a two.", { debt: view.debt + 2 })
      : t("The next player must draw two cards.");
  if (effect === "skip") return t("The next player misses a turn.");
  const held = ofSuit(kept, suit).filter((each) => !isEight(each)).length;
  if (held > 0) return t("You hold {held} more in {suit}.", { held, suit: cards.suits[suit] });
  if (!isEight(card) && kept.some(isEight)) return t("Saves your eight for when nothing fits.");
  return t("Sheds {points, plural, one {# point} other {# points}} from your hand.", {
    points: countOf(card),
  });
}

export function why(move: Move, view: View): string | null {
  if (move.type === "ready") return null;
  if (move.type === "play") return whyPlay(move.card, move.suit ?? suitOf(move.card), view);
  if (legalMoves(view).length === 1) return t("You have no card that you may play.");
  return view.hand.every((card) => isEight(card) || objection(card, view))
    ? t("Saves your eight for when nothing fits.")
    : sayEstimate();
}
