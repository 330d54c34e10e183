import type { Card } from "../../../../cards/cards.ts";
import { cards } from "../../../../text/en/cards.ts";
import { classOf } from "../../hands.ts";
import { rankOfBall } from "../../pots.ts";

const classes = {
  highCard: "High card",
  pair: "Pair",
  twoPair: "Two pair",
  trips: "Three of a kind",
  straight: "Straight",
  flush: "Flush",
  fullHouse: "Full house",
  quads: "Four of a kind",
  straightFlush: "Straight flush",
  royalFlush: "Royal flush",
};

const SHORT = {
  highCard: "High",
  trips: "Trips",
  fullHouse: "Full",
  quads: "Quads",
  straightFlush: "St. flush",
  royalFlush: "Royal",
};

export const terms = {
  hand: (hand: readonly Card[]): string => (hand.length > 0 ? classes[classOf(hand)] : "No cards"),
  briefHand: (hand: readonly Card[]): string =>
    hand.length > 0 ? { ...classes, ...SHORT }[classOf(hand)] : "",
  ball(ball: number): string {
    const rank = rankOfBall(ball);
    return rank ? cards.ranks[rank] : ball === 0 ? "cue ball" : `wild ball ${ball - 13}`;
  },
  pocket: (pocket: number): string => `pocket ${pocket + 1}`,
  pocketKinds: { ...cards.suits, open: "open", wild: "wild" },
};
