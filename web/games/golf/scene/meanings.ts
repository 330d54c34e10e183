/** The move that touching each thing stands for. The rules say whether it is allowed. */
import type { Position } from "#shared/games/golf/grid.ts";
import { type Move, objection } from "#shared/games/golf/moves.ts";
import type { View } from "#shared/games/golf/types.ts";
import { actingView, type Play } from "#web/table/play.ts";
import type { Golf } from "../types.ts";

export type Meaning = (view: View) => Move;

export const letGo: Meaning = ({ held }) => ({
  type: held?.from === "discard" ? "putBack" : "discard",
});

export const onStock: Meaning = () => ({ type: "draw" });

export const onDiscards: Meaning = (view) => (view.held ? letGo(view) : { type: "take" });

export const onCard =
  (position: Position): Meaning =>
  ({ held }) => ({ type: held ? "swap" : "flip", position });

/** The move that the screen is offering there, if any. */
export function offered(play: Play<Golf>, meaning: Meaning): Move | null {
  const view = actingView(play);
  const { seat } = play.shown.value;
  return view && seat !== null && !objection(view, seat, meaning(view)) ? meaning(view) : null;
}

export const allows = (play: Play<Golf>, meaning: Meaning): boolean =>
  offered(play, meaning) !== null;
