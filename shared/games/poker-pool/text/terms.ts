import type { Card } from "#shared/cards/cards.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { classOf, type HandClass } from "../hands.ts";
import { rankOfBall } from "../pots.ts";

const classes = {
  highCard: t("High card"),
  pair: t("Pair"),
  twoPair: t("Two pair"),
  trips: t("Three of a kind"),
  straight: t("Straight"),
  flush: t("Flush"),
  fullHouse: t("Full house"),
  quads: t("Four of a kind"),
  straightFlush: t("Straight flush"),
  royalFlush: t("Royal flush"),
};

const SHORT = {
  highCard: t("High"),
  trips: t("Trips"),
  fullHouse: t("Full"),
  quads: t("Quads"),
  straightFlush: t("St. flush"),
  royalFlush: t("Royal"),
};

export const terms = {
  handClass: (name: HandClass): string => classes[name],
  hand: (hand: readonly Card[]): string =>
    hand.length > 0 ? classes[classOf(hand)] : t("No cards"),
  briefHand: (hand: readonly Card[]): string =>
    hand.length > 0 ? { ...classes, ...SHORT }[classOf(hand)] : "",
  ball(ball: number): string {
    const rank = rankOfBall(ball);
    if (rank) return t("{rank}", { rank: cards.ranks[rank] });
    return ball === 0 ? t("cue ball") : t("wild ball {number}", { number: ball - 13 });
  },
  pocket: (pocket: number): string => t("pocket {number}", { number: pocket + 1 }),
  pocketKinds: { ...cards.suits, open: t("open"), wild: t("wild") },
};
