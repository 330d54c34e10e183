import { heartsBroken } from "#shared/games/hearts/rules.ts";
import { scoreHand } from "#shared/games/hearts/scoring.ts";
import type { View } from "#shared/games/hearts/types.ts";
import { ofSuit } from "#shared/kit/hands.ts";
import { suitLed } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { AT_FACTS, atCards, trickLessons } from "#web/kit/lessons.ts";
import { atSpot, type Lessons, when } from "#web/table/lessons.ts";

export default {
  goal: () => t("Take no hearts and no queen of spades. The lowest score wins."),
  now(view, pupil) {
    const { phase, hand, options } = view;
    const playing = phase === "play";
    const hearts = ofSuit(hand, "H");
    const leading = playing && pupil.due && !suitLed(view);
    return [
      when(
        pupil.due && phase === "pass",
        "hearts/pass",
        t("Give away three cards. High spades and high hearts are the risky ones."),
        atCards(hand.filter((card) => /[QKA][SH]/.test(card))),
      ),
      ...trickLessons(view, pupil),
      when(
        playing && hand.includes("QS"),
        "hearts/queen",
        t("The queen of spades costs 13. Drop her on someone else’s trick."),
        atCards(["QS"]),
      ),
      when(
        playing && hearts.length,
        "hearts/hearts",
        t("Each heart costs 1 to whoever takes it. Low cards keep you safe."),
        atCards(hearts),
      ),
      when(
        leading && !heartsBroken(view) && hearts.length < hand.length,
        "hearts/broken",
        t("You may not lead a heart until hearts are broken, as when one is played."),
        AT_FACTS,
      ),
      when(
        playing && options.jackOfDiamonds,
        "hearts/jack",
        t("The jack of diamonds is worth taking: it takes 10 off your score."),
        atCards(["JD"]),
      ),
      when(
        playing && at(scoreHand(view).scores, pupil.seat) > 0,
        "hearts/moon",
        t("Take every heart and the queen, and the others score 26 instead."),
        atSpot(`tag ${pupil.seat}`),
      ),
    ];
  },
} satisfies Lessons<View>;
