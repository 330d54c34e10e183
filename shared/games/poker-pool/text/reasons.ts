import type { Card } from "#shared/cards/cards.ts";
import { without } from "#shared/kit/hands.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { cueOf } from "../aims.ts";
import { feelOf } from "../feel.ts";
import { classRank, HAND_SIZE } from "../hands.ts";
import type { Move, Shot } from "../moves.ts";
import { roll } from "../physics/solver.ts";
import { freeSuits, prizeOf } from "../pots.ts";
import { CUE } from "../spots.ts";
import type { View } from "../types.ts";
import { terms } from "./terms.ts";

function whyCard(card: Card, hand: Card[]): string {
  const more = [...hand, card];
  return hand.length < HAND_SIZE && classRank(more) > classRank(hand)
    ? t("Takes the {card}: {hand}.", { card: cards.name(card), hand: terms.hand(more) })
    : t("Takes the {card}.", { card: cards.name(card) });
}

/** Nothing is hidden and nothing is left to chance, so it rolls the shot to see. */
function whyShot(shot: Shot, view: View): string {
  if (view.phase === "break") return t("A hard break spreads the balls.");
  const start = view.balls.with(CUE, shot.from ?? cueOf(view));
  const { balls, pots } = roll(start, shot, feelOf(view));
  const [prize] = balls[CUE] ? pots.flatMap((pot) => prizeOf(view, pot) ?? []) : [];
  if (!prize) return t("It is the bot’s best try, but needs a truer aim.");
  if (prize === "open")
    return freeSuits(view).length > 1
      ? t("Pots in an open pocket, so you choose the suit.")
      : t("Takes a card, and places the last suit.");
  if (prize === "wild") return t("Pots a wild ball, so you choose any card.");
  return whyCard(prize, at(view.hands, view.shooter));
}

export function why(move: Move, view: View): string | null {
  const hand = at(view.hands, view.shooter);
  switch (move.type) {
    case "shoot":
      return whyShot(move, view);
    case "wild":
      return whyCard(move.card, hand);
    case "suit":
      return t("Any free suit will do.");
    case "discard":
      return t("Leaves your best prospects: {hand}.", {
        hand: terms.hand(without(hand, move.card)),
      });
    case "stand":
      return t("Keeps your hand, and risks no more misses.");
    case "endTurn":
      return t("The bot sees no pot that would help your hand.");
    case "accept":
      return t("You can take a card now, and a break gives none.");
    default:
      return null;
  }
}
