import { arrange } from "#shared/games/gin-rummy/melds.ts";
import { knockLimit, legalMoves } from "#shared/games/gin-rummy/rules.ts";
import type { View } from "#shared/games/gin-rummy/types.ts";
import { whenDue } from "#shared/kit/rounds.ts";
import { t } from "#shared/text/message.ts";
import { AT_FACTS, atCards } from "#web/kit/lessons.ts";
import { AT_LIT_SPOTS, atSpot, type Lessons, when } from "#web/table/lessons.ts";

export default {
  goal: () => t("Form sets and runs, then knock when little is left over."),
  now(view, { seat, due }) {
    const { phase, hand, knock } = view;
    if (phase === "scored" || phase === "over")
      return [
        when(
          knock,
          "gin-rummy/score",
          t("Less deadwood scores the difference. Gin or an undercut adds a bonus."),
        ),
      ];
    const { melds, deadwood } = arrange(hand);
    const knocks = whenDue(legalMoves)(view).flatMap((move) =>
      move.type === "knock" ? move.card : [],
    );
    return [
      when(
        knocks.length,
        "gin-rummy/knock",
        t("You can knock to end the hand. Touch a discard, and the table asks."),
        atCards(knocks),
      ),
      when(
        due && phase === "offer",
        "gin-rummy/offer",
        t("Take the face-up card if it fits with yours. If not, pass."),
        atSpot("discards"),
      ),
      when(
        due && phase === "draw",
        "gin-rummy/draw",
        t("Start your turn by taking a card from a lit pile."),
        AT_LIT_SPOTS,
      ),
      when(
        true,
        "gin-rummy/melds",
        t("A meld is three or more of one rank, or of one suit in a row."),
        atCards(melds.flat()),
      ),
      when(
        due && phase === "discard",
        "gin-rummy/discard",
        t("Now discard. A high card that fits no meld is a good one to lose."),
        atCards(deadwood),
      ),
      when(
        true,
        "gin-rummy/deadwood",
        t("Cards in no meld are deadwood. Aces count 1, and picture cards 10."),
        atSpot(`tag ${seat}`),
      ),
      when(
        knockLimit(view) > 0,
        "gin-rummy/limit",
        t("Get your deadwood down to {limit}, and you may knock to end the hand.", {
          limit: knockLimit(view),
        }),
        AT_FACTS,
      ),
    ];
  },
} satisfies Lessons<View>;
