import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { choicesOf, isAiming } from "#shared/games/poker-pool/moves.ts";
import type { Pocket, View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { AT_BUTTONS, atSpot, type Lessons, when } from "#web/table/lessons.ts";

/** "Place here", and not the "Move ball" that it becomes. */
const AT_PLACING = `${AT_BUTTONS}.button-primary`;

const atPockets = ({ pockets }: View, test: (kind: Pocket) => boolean): string =>
  pockets.flatMap((kind, pocket) => (test(kind) ? atSpot(`pocket ${pocket}`) : [])).join();

export default {
  goal: () => t("Pot balls to collect cards. The better five-card poker hand wins."),
  now(view, { seat, due }) {
    if (!due || !isAiming(view)) return [];
    const may = (choice: string): boolean => choicesOf(view).some(({ type }) => type === choice);
    const shot = view.phase === "shot";
    const open = atPockets(view, (kind) => kind === "open");
    const wild = atPockets(view, (kind) => kind === "wild");
    const suited = atPockets(view, (kind) => kind !== "open" && kind !== "wild");
    return [
      when(
        view.phase === "break",
        "poker-pool/break",
        t("Place the white ball. Then drag back from it, and let go to shoot."),
        AT_PLACING,
      ),
      when(
        shot && !view.inHand,
        "poker-pool/aim",
        t("To shoot, drag back from the white ball and let go. Further is harder."),
      ),
      when(
        view.inHand === "anywhere",
        "poker-pool/in-hand",
        t("They potted the white ball, so you may put it on any free spot."),
        AT_PLACING,
      ),
      when(
        at(view.misses, seat),
        "poker-pool/misses",
        t("A turn with no card is a miss. Miss {limit} in a row, and you lose.", {
          limit: feelOf(view).missLimit,
        }),
        atSpot(`plate ${seat}`),
      ),
      when(
        may("stand"),
        "poker-pool/stand",
        t("Happy with your five cards? Stand: they get a few turns to beat you."),
        AT_BUTTONS,
      ),
      when(
        shot && open,
        "poker-pool/open",
        t("A ball is a card’s rank. Pot it in an open pocket, and pick its suit."),
        open,
      ),
      when(
        may("endTurn"),
        "poker-pool/again",
        t("You scored. Shoot again, or end your turn."),
        AT_BUTTONS,
      ),
      when(
        shot && suited,
        "poker-pool/suits",
        t("A pocket keeps its suit, and gives it to each ranked ball potted there."),
        suited,
      ),
      when(
        shot && wild,
        "poker-pool/wild",
        t("A star ball in a star pocket is any card you like."),
        wild,
      ),
      when(
        at(view.hands, seat).length >= 3,
        "poker-pool/showdown",
        t("When you both hold five cards, the better poker hand wins."),
        atSpot(`hand ${seat}`),
      ),
    ];
  },
} satisfies Lessons<View>;
