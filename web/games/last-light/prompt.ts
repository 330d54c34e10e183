/** The status line while a move is put together: what to pick next, and what it would do. */
import { handOf, seatOf } from "#shared/games/last-light/counts.ts";
import { type Move, objection } from "#shared/games/last-light/moves.ts";
import { isWasted, preview } from "#shared/games/last-light/preview.ts";
import { chosenIn } from "#shared/games/last-light/targets.ts";
import type { View } from "#shared/games/last-light/types.ts";
import type { Play } from "#web/table/play.ts";
import { progress } from "./progress.ts";
import { selectionFor } from "./selection.ts";
import type { Light } from "./types.ts";

/** The first run teaches itself, over its first three turns. */
function lesson(view: View): keyof Light["text"]["panels"]["teaching"] | null {
  if (progress.value.runs.length > 0 || view.turn < 1 || view.turn > 3) return null;
  if (view.row.some((hazard) => hazard.progress)) return "progress";
  if (view.turn === 3) return "goal";
  return view.row.length === 0
    ? null
    : view.turn === 1 && handOf(view).length > 1
      ? "card"
      : "letGo";
}

export function prompt(play: Play<Light>): string | null {
  const { panels } = play.text;
  const selection = selectionFor(play);
  const [view, picked, pointed, aiming] = [
    selection.view.value,
    selection.picked.value,
    selection.pointed.value,
    selection.aiming.value,
  ];
  const own = view?.players[seatOf(view)];
  if (!view || own?.offers.length || own?.stops.length) return null;
  let move: Move | null =
    typeof pointed === "number" ? selection.withTarget(pointed) : pointed && { type: pointed };
  if (picked && !aiming) move = { type: "letGo", hazard: picked.id };
  if (move && !objection(view, seatOf(view), move))
    return move.type === "play" && isWasted(view, seatOf(view), move)
      ? panels.aim.wasted
      : panels.preview(preview(view, seatOf(view), move));
  if (aiming?.sweeps) return panels.aim.sweep;
  const open = aiming?.slots.find(
    (slot) => chosenIn(slot, aiming.move.targets).length < Math.min(slot.most, slot.among.length),
  );
  if (open) return panels.aim[open.does];
  const step = lesson(view);
  return step && panels.teaching[step];
}
