import type { View } from "#shared/games/oh-hell/types.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { t } from "#shared/text/message.ts";
import { AT_FACTS, AT_PANEL, bidLesson, trickLessons } from "#web/kit/lessons.ts";
import { atSpot, type Lessons, when } from "#web/table/lessons.ts";

export default {
  goal: () => t("Say how many tricks you will take, then take exactly that many."),
  now(view, pupil) {
    const { seat, due } = pupil;
    const bidding = view.phase === "bid";
    return [
      when(
        bidding,
        "oh-hell/trumps",
        t("The turned-up card’s suit is trumps, which beat every other suit."),
        AT_FACTS,
      ),
      when(
        bidding && due && view.options.hook && seat === view.dealer,
        "oh-hell/hook",
        t("You bid last, and may not make the bids add up: someone must miss."),
        AT_PANEL,
      ),
      bidLesson(view, pupil),
      ...trickLessons(view, pupil),
      when(
        view.phase === "play" && trickCounts(view)[seat] === view.bids[seat],
        "oh-hell/exact",
        t("You are on your bid, which earns 10. Now try to lose every trick."),
        atSpot(`tag ${seat}`),
      ),
    ];
  },
} satisfies Lessons<View>;
