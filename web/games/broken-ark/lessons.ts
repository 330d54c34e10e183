import type { Card } from "#shared/cards/cards.ts";
import { tricksNeeded } from "#shared/games/broken-ark/auction.ts";
import { legalMoves } from "#shared/games/broken-ark/moves.ts";
import { isVulnerable, teamOf } from "#shared/games/broken-ark/seats.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import type { View } from "#shared/games/broken-ark/types.ts";
import { ofSuit } from "#shared/kit/hands.ts";
import { t } from "#shared/text/message.ts";
import { AT_FACTS, atCards, partnerLesson, trickLessons } from "#web/kit/lessons.ts";
import { type Lesson, type Lessons, type Pupil, when } from "#web/table/lessons.ts";

const atCall = (key: string): string => `.ark-box [aria-keyshortcuts="${key}"]`;

function auctionLessons(view: View, { seat, due }: Pupil): (Lesson | false)[] {
  const may = (call: string): boolean => due && legalMoves(view).some(({ type }) => type === call);
  return [
    when(
      true,
      "broken-ark/bid",
      t("A bid promises six tricks plus its number: 1♣ is 7, with clubs as trumps."),
      ".ark-box",
    ),
    when(
      due,
      "broken-ark/pass",
      t("With several aces and kings, bid your longest suit. If not, pass."),
      atCall("p"),
    ),
    when(
      view.contract,
      "broken-ark/contract",
      t("After four passes in a row, the highest bid is the contract."),
      AT_FACTS,
    ),
    when(
      isVulnerable(seat, view.vulnerable),
      "broken-ark/vulnerable",
      t("Your side is vulnerable: big bids earn more, and failing costs more."),
      AT_FACTS,
    ),
    when(
      may("detain"),
      "broken-ark/detain",
      t("Detain makes a scoring card of yours count more, for whoever takes it."),
      atCall("t"),
    ),
    when(
      may("double"),
      "broken-ark/double",
      t("Double if you think they will fail. It raises their loss, or their gain."),
      atCall("x"),
    ),
  ];
}

function playLessons(view: View, pupil: Pupil): (Lesson | false)[] {
  const { contract, hand, phase } = view;
  const ours = contract && teamOf(contract.declarer) === teamOf(pupil.seat);
  const needed = contract ? tricksNeeded(contract) : 0;
  const holding = (card: Card, say: string): Lesson | false =>
    when(hand.includes(card), `broken-ark/${card}`, say, atCards([card]));
  return [
    when(
      ours,
      "broken-ark/offense",
      t("Your side won the bidding, and must take {needed} of the 13 tricks.", { needed }),
      AT_FACTS,
    ),
    when(
      contract && !ours,
      "broken-ark/defence",
      t("They must take {needed} of the 13 tricks. Stop them, and they lose points.", { needed }),
      AT_FACTS,
    ),
    ...trickLessons({ ...playOf(view), phase, hand }, pupil),
    when(
      true,
      "broken-ark/hearts",
      t("Hearts from 5 to king, and the queen of spades, cost whoever takes them."),
      atCards(ofSuit(hand, "H")),
    ),
    holding("QS", t("The queen of spades costs 100 or more. Drop her on their trick.")),
    holding("JD", t("The jack of diamonds earns 100 or more. Play it when your side will win.")),
    holding("TC", t("The ten of clubs multiplies its taker’s card points, good or bad.")),
  ];
}

export default {
  goal: () => t("With a partner, take the tricks you bid, and dodge the costly cards."),
  now: (view, pupil) => [
    partnerLesson("broken-ark", pupil),
    ...(view.phase === "auction" ? auctionLessons(view, pupil) : []),
    ...(view.phase === "play" ? playLessons(view, pupil) : []),
  ],
} satisfies Lessons<View>;
