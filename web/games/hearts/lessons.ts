import type { View } from "#shared/games/hearts/types.ts";
import { t } from "#shared/text/message.ts";
import { atSpot, type Lessons } from "#web/table/lessons.ts";

const lessons: Lessons<View> = {
  goal: () =>
    t("Keep out of tricks that hold hearts or the queen of spades. The lowest score wins."),
  now: ({ phase, hand }, { due }) => [
    due &&
      phase === "pass" && {
        id: "hearts/pass",
        say: t("Give away three cards. High spades and high hearts are the risky ones."),
        at: atSpot("card"),
      },
    phase === "play" &&
      hand.includes("QS") && {
        id: "hearts/queen",
        say: t("The queen of spades costs 13. Drop her on someone else’s trick."),
        at: atSpot("card QS"),
      },
  ],
};

export default lessons;
