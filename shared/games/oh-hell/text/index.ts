import type { Seat } from "#shared/games/game.ts";
import { bidTotal } from "#shared/kit/bidding.ts";
import { biddingWords, sayStanding } from "#shared/kit/bidding-words.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { BONUS, handsIn, moves, overbidOf, sizeOf } from "../rules.ts";
import type { View } from "../types.ts";

function standing(view: View, seat: Seat): string {
  if (view.phase === "bid") return sayStanding(view, seat);
  const [won, bid] = [at(trickCounts(view), seat), view.bids[seat] ?? 0];
  if (won === bid) return t("{won} of {bid}: exact", { won, bid });
  return won < bid
    ? t("{won} of {bid}: short", { won, bid })
    : t("{won} of {bid}: over", { won, bid });
}

function meaning(bid: number, { options }: View): string {
  const points = bid + BONUS;
  return options.exactOnly
    ? t("Take exactly {bid} for {points} points. A miss scores nothing.", { bid, points })
    : t("Take exactly {bid} for {points} points. A miss scores 1 a trick.", { bid, points });
}

/** Whether there are too few tricks to go round, or too many. */
function balance(view: View): string {
  const by = Math.abs(overbidOf(view));
  if (by === 0) return t("Evenly bid");
  return overbidOf(view) > 0 ? t("Overbid by {by}", { by }) : t("Underbid by {by}", { by });
}

const words = biddingWords<View>({
  playable: moves.playable,
  standing,
  meaning,
  aim: (view, seat) => ({ avoids: trickCounts(view)[seat] === view.bids[seat] }),
  facts: (view, names) => [
    t("{name} dealt hand {round} of {hands}.", {
      name: at(names, view.dealer),
      round: view.round,
      hands: handsIn(view),
    }),
    t("The {card} is turned up for trumps.", { card: cards.name(view.turnedUp) }),
    t("{bids} bid, for {size, plural, one {# trick} other {# tricks}}.", {
      bids: bidTotal(view),
      size: sizeOf(view),
    }),
    ...(view.phase === "bid" ? [] : [balance(view)]),
  ],
  refusals: {
    "oh-hell/hook": t("The dealer may not make the bids add up to the tricks: someone must miss."),
  },
});

export default { words, standing, meaning, balance };
