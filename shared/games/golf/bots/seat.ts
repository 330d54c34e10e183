/** What every Golf bot needs to know about its place at the table. */

import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Grid } from "../grid.ts";
import type { View } from "../types.ts";

export function ownSeat({ seat }: View): Seat {
  if (seat === null) throw new Error("A bot needs a seat's view, not a watcher's");
  return seat;
}

export const ownGrid = (view: View): Grid => at(view.grids, ownSeat(view));

const RESHUFFLES_IN_A_STAND_OFF = 3;

/**
 * Only going out ends a hole. When all the good cards lie in the grids, every player would rather
 * wait, so once the same cards keep coming round a bot heads for the exit.
 */
export const isStandOff = ({ reshuffled }: View): boolean =>
  reshuffled !== undefined && reshuffled.times >= RESHUFFLES_IN_A_STAND_OFF;
