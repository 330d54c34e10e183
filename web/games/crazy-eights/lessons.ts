import { type Card, rankOf } from "#shared/cards/cards.ts";
import { isEight, objection } from "#shared/games/crazy-eights/rules.ts";
import type { View } from "#shared/games/crazy-eights/types.ts";
import { t } from "#shared/text/message.ts";
import { atCards } from "#web/kit/lessons.ts";
import { AT_LIT_SPOTS, atSpot, type Lessons, when } from "#web/table/lessons.ts";

export default {
  goal: () => t("Be first to play all your cards. Those left count against you."),
  now(view, { due }) {
    const { phase, hand, debt, options, seats } = view;
    if (!due || view.left) return [];
    const fitting = hand.filter((card) => !objection(card, view));
    const special = (rank: string): Card[] =>
      options.specials ? fitting.filter((card) => rankOf(card) === rank) : [];
    const [eights, twos, queens, aces] = [
      fitting.filter(isEight),
      special("2"),
      special("Q"),
      special("A"),
    ];
    const free = phase === "play" && debt === 0;
    return [
      when(
        debt && options.stacking,
        "crazy-eights/debt",
        t("A two was played: draw what is owed, or pass it on with another two."),
        atSpot("stock"),
      ),
      when(
        free && fitting.length,
        "crazy-eights/match",
        t("Play a card of the suit to follow, or of the top card’s rank."),
        atCards(fitting),
      ),
      when(
        free && !fitting.length && view.stock,
        "crazy-eights/draw",
        t("Nothing in your hand fits. Touch the stock to draw."),
        atSpot("stock"),
      ),
      when(
        phase === "drawn" && fitting.length,
        "crazy-eights/drawn",
        t("You may play the card that you drew, or keep it and pass."),
        AT_LIT_SPOTS,
      ),
      when(
        eights.length,
        "crazy-eights/eight",
        t("An eight is wild, and names the next suit. Left in hand, it costs 50."),
        atCards(eights),
      ),
      when(
        twos.length,
        "crazy-eights/two",
        t("A two makes the next player draw two cards."),
        atCards(twos),
      ),
      when(
        queens.length,
        "crazy-eights/queen",
        t("A queen skips the next player."),
        atCards(queens),
      ),
      when(
        aces.length && seats > 2,
        "crazy-eights/ace",
        t("An ace turns the direction of play round."),
        atCards(aces),
      ),
    ];
  },
} satisfies Lessons<View>;
