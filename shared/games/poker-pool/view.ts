import type { Seat } from "#shared/games/game.ts";
import type { State, View } from "./types.ts";

/** Everyone sees everything. */
export const view = (state: State, viewer: Seat | null): View => ({
  seat: viewer,
  phase: state.phase,
  shooter: state.shooter,
  balls: state.balls,
  inHand: state.inHand,
  pockets: state.pockets,
  racing: state.racing,
  hands: state.hands,
  misses: state.misses,
  turn: state.turn,
  resolving: state.resolving,
  stand: state.stand,
  ending: state.ending,
  feel: state.feel,
  ...(state.guide && { guide: state.guide }),
  ...(state.series && { series: state.series }),
  ...(state.solo && { solo: state.solo }),
});
