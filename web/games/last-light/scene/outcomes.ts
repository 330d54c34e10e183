/** While a card is aimed, each of its targets wears what the card would do to it. */
import { seatOf } from "#shared/games/last-light/counts.ts";
import { objection } from "#shared/games/last-light/moves.ts";
import { needLeft, preview } from "#shared/games/last-light/preview.ts";
import type { Hazard } from "#shared/games/last-light/types.ts";
import { at, range } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { pillArt } from "#web/stage/label.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { leastPicture } from "../art/frame.ts";
import { ROWS } from "../layout.ts";
import { ROW_WINDOW_VISIBLE_LIMIT } from "../row-window.ts";
import { type Selection, selectionFor } from "../selection.ts";
import type { Light } from "../types.ts";
import type { Board } from "./board.ts";

const LOW_CARD = 190;

type Tag = [words: string, fill: string];

function tagsOn(target: Hazard, selection: Selection): Tag[] {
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

export function showOutcomes(board: Board, play: Play<Light>): void {
  const selection = selectionFor(play);
  const pills = range(2 * ROWS.length * ROW_WINDOW_VISIBLE_LIMIT).map(
    () => new Drawing(board.stage, "outcome", DEPTH.effects),
  );
  board.stage.watch(() => {
    const tags = board.shown.value.flatMap(({ card, box }) => {
      const height = Math.max(20, box.width * 0.17);
      const foot = box.height - height;
      // Both keep clear of its name. A low card's picture has room for one only over its ring.
      const tops =
        box.height < LOW_CARD
          ? [foot, leastPicture(box.height) - height]
          : [box.height * 0.2, foot];
      return tagsOn(card, selection).map(([words, fill], line) => ({
        art: pillArt(words, fill, COLOURS.ink),
        box: { ...box, y: box.y + at(tops, line), height },
      }));
    });
    for (const [index, pill] of pills.entries())
      pill.show(tags[index]?.art ?? null, tags[index]?.box);
  });
}
