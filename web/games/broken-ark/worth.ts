import { type Card, suitOf } from "#shared/cards/cards.ts";
import { NEGATORS, scoreCards, WORTH } from "#shared/games/broken-ark/card-score.ts";
import { stakesOf } from "#shared/games/broken-ark/detention.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import type { View } from "#shared/games/broken-ark/types.ts";
import { t } from "#shared/text/message.ts";

function pointsOf(card: Card, { detentions, options }: View): string {
  const stakes = stakesOf(detentions);
  const { score } = scoreCards([card], stakes, false);
  if (card === "TC")
    return t("Multiplies its taker’s card points by {times}, or scores {score, signed} alone.", {
      times: WORTH.tenMultiplier * stakes.TC,
      score,
    });
  if (card === "AH")
    return t(
      "Scores nothing itself. {times, plural, =1 {Detained, it multiplies everyone’s hearts} other {It multiplies everyone’s hearts by #}}.",
      { times: stakes.AH },
    );
  if (options.negation && NEGATORS.includes(card))
    return t("Whoever takes both 5♣ and 5♦ has the sign of their card points reversed.");
  return score === 0
    ? t("Scores no card points.")
    : t("Scores {score, signed} for whoever takes it.", { score });
}

/** What a card scores at the stakes that the viewer knows of, and whether it is a trump. */
export const worth = (card: Card, view: View): string =>
  view.phase !== "auction" && suitOf(card) === playOf(view).trumps
    ? `${t("A trump: it beats every card of another suit.")}\n${pointsOf(card, view)}`
    : pointsOf(card, view);
