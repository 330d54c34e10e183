import { isFaceUp } from "#shared/games/golf/grid.ts";
import { legalMoves } from "#shared/games/golf/moves.ts";
import { cardValue } from "#shared/games/golf/scoring.ts";
import type { View } from "#shared/games/golf/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { AT_BUTTONS, atSpot, type Lessons, when } from "#web/table/lessons.ts";

export default {
  goal: () => t("Swap your six cards for cheaper ones. The lowest total wins."),
  now(view, { seat, due }) {
    const { phase, held, options, finisher } = view;
    if (!due || view.scoring) return [];
    const grid = atSpot(`card ${seat} `);
    const hidden = at(view.grids, seat).filter((cell) => !isFaceUp(cell)).length;
    const worth = {
      ace: cardValue("AS", options),
      two: cardValue("2S", options),
      king: cardValue("KS", options),
    };
    return [
      when(
        finisher !== undefined,
        "golf/final",
        t("Someone has all six cards face up, so this is your last turn."),
        grid,
      ),
      when(
        phase === "opening",
        "golf/open",
        t("These six cards are yours. Touch one to turn it up."),
        grid,
      ),
      when(
        phase === "choosing",
        "golf/draw",
        t("Draw from the stock, or take the discard if it is a low card."),
        `${atSpot("stock")}, ${atSpot("discards")}`,
      ),
      when(
        held?.from === "stock",
        "golf/swap",
        t("Touch one of your cards to swap this one in, or discard it."),
        atSpot("held"),
      ),
      when(
        held?.from === "discard",
        "golf/taken",
        t("A card from the discards must be swapped in. Touch one of yours."),
        grid,
      ),
      when(
        phase === "flipping",
        "golf/flip",
        t("At this table, a discard lets you turn up one of your cards."),
        grid,
      ),
      when(
        true,
        "golf/values",
        t(
          "A two is {two, figure}, a king {king, figure}, an ace {ace, figure} and a queen 10. Hold a card to see.",
          { two: worth.two, king: worth.king, ace: worth.ace },
        ),
        grid,
      ),
      when(
        true,
        "golf/pairs",
        t("Two cards of one rank in a column are a pair, and cost you nothing."),
        grid,
      ),
      when(
        hidden <= 2 && finisher === undefined,
        "golf/out",
        t("Once all six of yours are face up, the others get one last turn."),
        grid,
      ),
      when(
        legalMoves(view).some(({ type }) => type === "knock"),
        "golf/knock",
        t("Knock to turn up the rest of your cards at once."),
        AT_BUTTONS,
      ),
    ];
  },
} satisfies Lessons<View>;
