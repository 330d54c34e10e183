import type { Seat } from "#shared/games/game.ts";
import { isFaceUp, pairedColumns } from "#shared/games/golf/grid.ts";
import { lowest } from "#shared/games/golf/scoring.ts";
import type { Event, View } from "#shared/games/golf/types.ts";
import { at } from "#shared/lists.ts";
import { type Feat, feat, inAnyRound } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

const holeOf = ({ history = [], hole }: View): readonly number[] => at(history, hole - 1);
const strokes = (view: View, seat: Seat): number => at(holeOf(view), seat);
const winsHole = (view: View, seat: Seat): boolean => lowest(holeOf(view)).includes(seat);
const countOf = (rank: string, view: View, seat: Seat): number =>
  at(view.grids, seat).filter((cell) => isFaceUp(cell) && cell.startsWith(rank)).length;
const isLast = ({ totals }: View, seat: Seat): boolean =>
  totals.every((total, other) => other === seat || total < at(totals, seat));

export default (): Feat<View, Event>[] => [
  feat("win", t("Clubhouse leader"), t("Win a game."), ({ won }) => won),
  feat(
    "zero",
    t("Hole in none"),
    t("Score exactly 0 on a hole."),
    inAnyRound((view, seat) => strokes(view, seat) === 0),
  ),
  feat(
    "under",
    t("Under par"),
    t("Score below 0 on a hole."),
    inAnyRound((view, seat) => strokes(view, seat) < 0),
  ),
  feat(
    "pairs",
    t("Three of a pair"),
    t("Pair all three columns."),
    inAnyRound((view, seat) => pairedColumns(at(view.grids, seat)).length === 3),
  ),
  feat(
    "kings",
    t("Royal party"),
    t("End a hole with three kings."),
    inAnyRound((view, seat) => countOf("K", view, seat) >= 3),
  ),
  feat(
    "out",
    t("Out in front"),
    t("Go out first and win the hole."),
    inAnyRound((view, seat) => view.finisher === seat && winsHole(view, seat)),
  ),
  feat(
    "rough",
    t("In the rough"),
    t("Win a game after scoring 25 or more on a hole."),
    (game) => game.won && game.rounds.some((view) => strokes(view, game.seat) >= 25),
  ),
  feat("three", t("Hat-trick"), t("Win three holes in a row."), ({ rounds, seat }) =>
    rounds.some(
      (_, index) =>
        index >= 2 && rounds.slice(index - 2, index + 1).every((view) => winsHole(view, seat)),
    ),
  ),
  feat(
    "comeback",
    t("Back nine"),
    t("Win after lying last with three holes or more played."),
    ({ won, rounds, seat }) => won && rounds.slice(2).some((view) => isLast(view, seat)),
  ),
  feat(
    "steady",
    t("Steady hands"),
    t("Play nine holes or more with none over 12."),
    ({ rounds, seat }) => rounds.length >= 9 && rounds.every((view) => strokes(view, seat) <= 12),
  ),
  feat(
    "six",
    t("Open champion"),
    t("Win at a table of six."),
    ({ won, last }) => won && last.grids.length === 6,
  ),
];
