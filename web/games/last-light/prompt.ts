/** The status line while a move is put together: what to pick next, and what it would do. */
import { seatOf } from "#shared/games/last-light/counts.ts";
import { type Move, objection } from "#shared/games/last-light/moves.ts";
import { isWasted, preview } from "#shared/games/last-light/preview.ts";
import { chosenIn } from "#shared/games/last-light/targets.ts";
import type { Play } from "#web/table/play.ts";
import { selectionFor } from "./selection.ts";
import type { LastLight } from "./types.ts";

export function prompt(play: Play<LastLight>): string | null {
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
  const open = aiming?.slots.find(
    (slot) => chosenIn(slot, aiming.move.targets).length < Math.min(slot.most, slot.among.length),
  );
  let move: Move | null =
    typeof pointed === "number" ? selection.withTarget(pointed) : pointed && { type: pointed };
  if (picked && !aiming) move = { type: "letGo", hazard: picked.id };
  if (aiming && !open && !aiming.sweeps) move ??= aiming.move;
  if (move && !objection(view, seatOf(view), move))
    return move.type === "play" && isWasted(view, seatOf(view), move)
      ? panels.aim.wasted
      : panels.preview(preview(view, seatOf(view), move));
  if (aiming?.sweeps) return panels.aim.sweep;
  return open ? panels.aim[open.does] : null;
}
