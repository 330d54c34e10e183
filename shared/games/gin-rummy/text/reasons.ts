import type { Card } from "#shared/cards/cards.ts";
import { without } from "#shared/kit/hands.ts";
import { sayEstimate } from "#shared/kit/reasons.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { bestArrangements, deadwoodOf } from "../melds.ts";
import { lastDiscard, legalMoves } from "../rules.ts";
import type { Move, View } from "../types.ts";

const melds = (card: Card, hand: Card[]): boolean =>
  bestArrangements([...hand, card]).some(({ deadwood }) => !deadwood.includes(card));

function whyTake(card: Card, hand: Card[]): string {
  if (melds(card, hand)) return t("It goes into a meld.");
  const deadwood = Math.min(...hand.map((each) => deadwoodOf([...without(hand, each), card])));
  return deadwood < deadwoodOf(hand)
    ? t("It can lower your deadwood to {deadwood}.", { deadwood })
    : sayEstimate();
}

function whyDiscard(card: Card, view: View): string {
  const left = (thrown: Card): number => deadwoodOf(without(view.hand, thrown));
  const moves = legalMoves(view);
  const deadwood = left(card);
  if (moves.some(({ type }) => type === "knock"))
    return t("Leaves deadwood of {deadwood}, and plays on for more.", { deadwood });
  return moves.some((move) => move.type === "discard" && left(move.card) < deadwood)
    ? t("Leaves deadwood of {deadwood}, but the best prospects.", { deadwood })
    : t("Leaves deadwood of {deadwood}, the least that you can.", { deadwood });
}

export function why(move: Move, view: View): string | null {
  const { hand } = view;
  const top = lastDiscard(view);
  switch (move.type) {
    case "ready":
      return null;
    case "take":
      return whyTake(top, hand);
    case "draw":
    case "pass":
      if (legalMoves(view).length === 1) return t("It is your only move.");
      return melds(top, hand)
        ? sayEstimate()
        : t("The {card} adds no meld to your hand.", { card: cards.name(top) });
    case "discard":
      return whyDiscard(move.card, view);
    case "knock":
      if (deadwoodOf(without(hand, move.card)) > 0)
        return t("Ends the hand before your opponent improves.");
  }
  return t("Gin earns a bonus, and cannot be undercut.");
}
