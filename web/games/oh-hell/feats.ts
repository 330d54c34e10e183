import type { Seat } from "#shared/games/game.ts";
import type { Event, View } from "#shared/games/oh-hell/types.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { type Feat, feat, inAnyRound } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

const isExact = (view: View, seat: Seat): boolean => view.bids[seat] === trickCounts(view)[seat];

export default (): Feat<View, Event>[] => [
  feat(
    "four",
    t("Tall order"),
    t("Bid four or more, and take exactly that."),
    inAnyRound((view, seat) => isExact(view, seat) && at(trickCounts(view), seat) >= 4),
  ),
  feat(
    "alone",
    t("The only one"),
    t("Be alone in making your bid."),
    inAnyRound((view, seat) =>
      view.bids.every((_, each) => isExact(view, each) === (each === seat)),
    ),
  ),
  feat(
    "perfect",
    t("Clairvoyant"),
    t("Make every bid in a game of five hands or more."),
    ({ rounds, seat }) => rounds.length >= 5 && rounds.every((view) => isExact(view, seat)),
  ),
];
