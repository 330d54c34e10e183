import { suitOf } from "#shared/cards/cards.ts";
import { ofSuit } from "#shared/kit/hands.ts";
import { countHighCards, whyCard } from "#shared/kit/reasons.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { bidOf, type Strain } from "../auction.ts";
import { HEART_POINTS } from "../card-score.ts";
import type { Move } from "../moves.ts";
import { after, partnerOf, seatsOf, teamOf } from "../seats.ts";
import { playOf, tricks } from "../tricks.ts";
import type { View } from "../types.ts";
import { terms } from "./terms.ts";

function whyBid(strain: Strain, { hand, calls, dealer, seat }: View): string {
  const high = countHighCards(hand);
  if (strain === "N")
    return t("You hold {high, plural, one {# high card} other {# high cards}}.", { high });
  const [suit, held] = [cards.suits[strain], ofSuit(hand, strain).length];
  const supports = calls.some(
    (call, turn) => after(dealer, turn) === partnerOf(seat ?? 0) && bidOf(call)?.strain === strain,
  );
  return supports
    ? t("Your partner bid {suit}, and you hold {held}.", { suit, held })
    : t("You hold {held} in {suit}, and {high, plural, one {# high card} other {# high cards}}.", {
        suit,
        held,
        high,
      });
}

export function why(move: Move, view: View): string | null {
  const { hand, contract } = view;
  const seat = view.seat ?? 0;
  switch (move.type) {
    case "ready":
      return null;
    case "bid":
      return whyBid(move.strain, view);
    case "pass":
      if (!contract)
        return t(
          "With {high, plural, one {# high card} other {# high cards}}, the bot would not bid.",
          { high: countHighCards(hand) },
        );
      return teamOf(contract.declarer) === teamOf(seat)
        ? t("Your side already has the highest bid.")
        : t("The bot would not outbid {bid} with this hand.", { bid: terms.bid(contract) });
    case "double":
      return t("You score more if they fall short.");
    case "redouble":
      return t("You score more if your side makes its bid.");
    case "detain":
    case "flip":
      return t("Raises its stakes, and you hold {held} of its suit.", {
        held: ofSuit(hand, suitOf(move.card)).length,
      });
    default:
      return whyCard(move, {
        hand,
        playable: tricks.playable(hand, playOf(view)),
        play: playOf(view),
        side: seatsOf(teamOf(seat)),
        costs: (card) => card === "QS" || (HEART_POINTS[card] ?? 0) < 0,
      });
  }
}
