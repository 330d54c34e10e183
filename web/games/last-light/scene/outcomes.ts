/** While a card is aimed, each of its targets wears what the card would do to it. */
import { seatOf } from "#shared/games/last-light/counts.ts";
import { objection } from "#shared/games/last-light/moves.ts";
import { needLeft, preview } from "#shared/games/last-light/preview.ts";
import type { Hazard } from "#shared/games/last-light/types.ts";
import { range } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { pillArt } from "#web/stage/label.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { tagBox } from "../art/frame.ts";
import { ROWS } from "../layout.ts";
import { ROW_WINDOW_VISIBLE_LIMIT } from "../row-window.ts";
import type { Selection } from "../selection.ts";
import type { Board } from "./board.ts";

export type Tag = [words: string, fill: string];

export function tagsOn(target: Hazard, selection: Selection): Tag[] {
  const [view, move] = [selection.view.value, selection.withTarget(target.id)];
  if (!view || !move) return [];
  const slot = selection.aiming.value?.slots.find(({ among }) =>
    among.some(({ id }) => id === target.id),
  );
  const verbs = { repel: t("Repel"), scrap: t("Scrap"), thaw: t("Thaw") };
  if (slot && slot.does !== "strike") return [[verbs[slot.does], COLOURS.amber]];
  if (objection(view, seatOf(view), move)) return [[t("Strike"), COLOURS.amber]];

  const { health, ending } = preview(view, seatOf(view), move);
  const left = needLeft(view, seatOf(view), move, target.id);
  const blow: Tag =
    left === null
      ? [t("Unveils"), COLOURS.amber]
      : left === 0
        ? [ending === "won" ? t("Wins") : t("Clears"), COLOURS.good]
        : [t("{left} left", { left }), COLOURS.amber];
  return health < 0 ? [blow, [t("Hurt {hurt}", { hurt: -health }), COLOURS.bad]] : [blow];
}

export function showOutcomes(board: Board): void {
  const pills = range(2 * ROWS.length * ROW_WINDOW_VISIBLE_LIMIT).map(
    () => new Drawing(board.stage, "outcome", DEPTH.effects),
  );
  board.stage.watch(() => {
    const tags = board.shown.value.flatMap(({ tags, box }) =>
      tags.toReversed().map(([words, fill], place) => ({
        art: pillArt(words, fill, COLOURS.ink),
        box: tagBox(box, place),
      })),
    );
    for (const [index, pill] of pills.entries())
      pill.show(tags[index]?.art ?? null, tags[index]?.box);
  });
}
