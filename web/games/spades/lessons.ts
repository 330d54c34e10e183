import type { View } from "#shared/games/spades/types.ts";
import { t } from "#shared/text/message.ts";
import { AT_FACTS, bidLesson, partnerLesson, trickLessons } from "#web/kit/lessons.ts";
import { atSpot, type Lessons, when } from "#web/table/lessons.ts";

export default {
  goal: () => t("Bid the tricks you will take, then take them. Spades are trumps."),
  now(view, pupil) {
    const nil = t("Nil is a promise to take no trick at all. It wins or loses 100 or more.");
    const bags = t("A trick beyond the bid is a bag. It scores 1, but ten bags cost 100.");
    return [
      !view.options.solo && partnerLesson("spades", pupil),
      bidLesson(view, pupil),
      ...trickLessons(view, pupil),
      when(view.bids.includes(0), "spades/nil", nil, atSpot(`tag ${view.bids.indexOf(0)}`)),
      when(view.options.bags && view.played.length > 24, "spades/bags", bags, AT_FACTS),
    ];
  },
} satisfies Lessons<View>;
