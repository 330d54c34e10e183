import { t } from "#shared/text/message.ts";
import type { Challenge } from "../challenges/index.ts";
import type { ChallengeId } from "../challenges/layouts.ts";
import { terms } from "./terms.ts";

const NAMES: Record<ChallengeId, string> = {
  firstPair: t("First pair"),
  sidePocket: t("Middle pocket"),
  wildCard: t("Anything you like"),
  bothCorners: t("Both corners"),
  wrongPocket: t("Not that pocket"),
  longPot: t("The long way"),
  thinCut: t("A thin slice"),
  openTable: t("Name your suit"),
  ballInHand: t("Ball in hand"),
  followThrough: t("Follow through"),
  drawBack: t("Come back"),
  insideStraight: t("Fill the gaps"),
  oneTwoThree: t("Three in a row"),
  fullHouse: t("Fill the house"),
  offTheRail: t("Off the rail"),
  combination: t("One ball to another"),
  twoAtOnce: t("Two at once"),
  fourOfAKind: t("Four of a kind"),
  tradeUp: t("Trade up"),
  aroundTheTable: t("Round the table"),
  flushInFive: t("A flush in five"),
  crowdedHouse: t("A crowded house"),
  straightFlush: t("Straight flush"),
  royalFlush: t("Royal flush"),
};

export const describeChallenge = ({
  id,
  goal,
  par,
}: Challenge): { name: string; line: string } => ({
  name: NAMES[id],
  line: t("{hand} or better, in {par, plural, one {# shot} other {# shots}} for three stars.", {
    hand: terms.handClass(goal),
    par,
  }),
});
