import type { Seat } from "#shared/games/game.ts";
import { dealerOf } from "#shared/kit/rounds.ts";
import { scoreHole } from "./scoring.ts";
import type { State, View } from "./types.ts";

/** Nobody knows a face-down card, not even its owner, so every viewer sees the same table. */
export function view(state: State, viewer: Seat | null): View {
  const { phase, finisher } = state;
  const seats = state.grids.length;
  const scored = phase === "scored" || phase === "over";
  const shown: View = {
    seat: viewer,
    options: state.options,
    phase,
    hole: state.hole,
    dealer: dealerOf(state.hole, seats),
    active: scored || phase === "opening" ? null : state.active,
    grids: state.grids,
    stock: state.stock.length,
    discards: state.discards,
    totals: state.totals,
    holesWon: state.holesWon,
  };
  if (state.held) shown.held = state.held;
  if (state.stockBack !== 0) shown.stockBack = state.stockBack;
  if (state.reshuffles > 0)
    shown.reshuffled = { times: state.reshuffles, cards: state.stock.toSorted() };
  if (finisher === null) return shown;

  shown.finisher = finisher;
  if (scored) {
    shown.scoring = scoreHole(state.grids, finisher, state.options);
    shown.history = state.history;
  } else shown.turnsLeft = (finisher - state.active + seats) % seats;
  if (phase === "scored") shown.ready = state.ready;
  return shown;
}

export const reveal = (state: State, viewer: Seat | null): View => ({
  ...view(state, viewer),
  underneath: state.dealt,
});
