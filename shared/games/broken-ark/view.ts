/** What a viewer may know: their own hand, and the detentions that they have seen. */

import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Detention } from "./detention.ts";
import { endingOf } from "./scoring.ts";
import type { State, View } from "./types.ts";

function known(detention: Detention, { played }: State, viewer: Seat | null): Detention {
  const { seat, card, faceUp, call } = detention;
  const seen = faceUp || seat === viewer || played.some((each) => each === card);
  return seen ? detention : { seat, card: null, faceUp, call };
}

export const view = (state: State, viewer: Seat | null): View => ({
  seat: viewer,
  options: state.options,
  board: state.round,
  phase: state.phase,
  due: state.due,
  dealer: state.dealer,
  vulnerable: state.vulnerable,
  hand: viewer === null ? [] : at(state.hands, viewer),
  calls: state.calls,
  detentions: state.detentions.map((detention) => known(detention, state, viewer)),
  contract: state.contract,
  played: state.played,
  past: state.past.map(({ contract, tricks, totals }) => ({ contract, tricks, totals })),
  ending: state.phase === "over" ? endingOf(state.past, state.options.boards) : null,
});

export const reveal = (state: State, viewer: Seat | null): View => ({
  ...view(state, viewer),
  detentions: state.detentions,
  hands: state.hands,
});
