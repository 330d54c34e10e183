/** One hole against the coach, from the first flip to the score sheet. */
import { DECK } from "#shared/cards/cards.ts";
import type { Face, Position } from "#shared/games/golf/grid.ts";
import game from "#shared/games/golf/index.ts";
import type { Move } from "#shared/games/golf/moves.ts";
import type { State } from "#shared/games/golf/types.ts";
import { t } from "#shared/text/message.ts";
import { AT_BUTTONS, atSpot } from "#web/table/lessons.ts";
import type { Tutorial } from "#web/table/tutorial.ts";

const DEALT: Face[][] = [
  ["7H", "QS", "9C", "JD", "TD", "8S"],
  ["5S", "9D", "TC", "7C", "6H", "8D"],
];
const UPCARD: Face = "JH";
/** In the order in which they are drawn. */
const DRAWS: Face[] = ["5H", "4C", "KD", "QD", "JC", "TH", "2S", "3S", "AH", "JS", "3D", "9S"];
const UNSEEN = DECK.filter((card) => ![...DEALT.flat(), UPCARD, ...DRAWS].includes(card));

const DRAW: Move = { type: "draw" };
const DISCARD: Move = { type: "discard" };
const flip = (position: Position): Move => ({ type: "flip", position });
const swap = (position: Position): Move => ({ type: "swap", position });

const touch = (spot: string, move: Move, otherwise?: string) => ({
  at: atSpot(spot),
  task: { move: () => move, otherwise },
});
const draw = () => touch("stock", DRAW, t("That discard would cost you too much. Try the stock."));
const swapInto = (position: Position, otherwise?: string) =>
  touch(`card 0 ${position}`, swap(position), otherwise);

export const script = (): Tutorial<State, Move> => ({
  game,
  options: {},
  others: [t("Coach")],
  pages: [
    {
      position: (dealt) => ({
        ...dealt,
        dealt: DEALT,
        discards: [UPCARD],
        stock: [...UNSEEN, ...DRAWS.toReversed()],
      }),
      say: t(
        "Your six cards cost points, and the lowest score wins. Touch your top left card to turn it up.",
      ),
      ...touch("card 0 0", flip(0)),
    },
    {
      say: t("A 7 costs 7. Everyone starts by turning up two, so turn up your top middle card."),
      ...touch("card 0 1", flip(1)),
      replies: [flip(0), flip(1), DRAW, swap(3)],
    },
    {
      say: t(
        "Each turn you take the top discard or draw from the stock. Take that 7: it matches yours.",
      ),
      ...touch(
        "discards",
        { type: "take" },
        t("The stock is a gamble, and that 7 is a sure thing. Take it."),
      ),
    },
    {
      say: t("Two of a kind in one column cost nothing. Put it under your 7."),
      ...swapInto(3, t("A pair counts only in a column. Put it under your 7.")),
      replies: [DRAW, swap(4)],
    },
    {
      say: t("That column now scores 0. The discard is no help, so draw from the stock."),
      ...draw(),
    },
    {
      say: t("A king costs 0, but a 10, jack or queen costs 10. Touch your queen to swap her out."),
      ...swapInto(1, t("Your queen costs 10, so she is the one to lose.")),
      replies: [DRAW, DISCARD],
    },
    { say: t("Ten points saved. Draw from the stock again."), ...draw() },
    {
      say: t(
        "You need not keep a card from the stock. Touch the discard pile to throw this jack away.",
      ),
      ...touch("discards", DISCARD, t("A jack would cost you 10. Throw it away.")),
      replies: [DRAW, DISCARD],
    },
    { say: t("Draw from the stock again."), ...draw() },
    {
      say: t("A 2 is the best card: it scores −2. Swap it for the hidden card under your king."),
      ...swapInto(4),
      replies: [DRAW, swap(2)],
    },
    { say: t("Two hidden cards are left. Draw from the stock."), ...draw() },
    {
      say: t("An ace costs only 1. Swap it for your top right card."),
      ...swapInto(2),
      replies: [DRAW, DISCARD],
    },
    { say: t("One hidden card is left. Draw from the stock."), ...draw() },
    {
      say: t(
        "Swap the 3 for your last hidden card. Showing all six gives everyone else one last turn.",
      ),
      ...swapInto(5),
      replies: [DRAW, DISCARD],
    },
    {
      say: t("You win the hole, 2 to 24. After the last hole, the lowest total wins. Press Ready."),
      at: AT_BUTTONS,
      task: { move: () => ({ type: "ready" }) },
    },
  ],
});
