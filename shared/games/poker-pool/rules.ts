/** What each move does. */

import type { Outcome, Pause, Seat } from "#shared/games/game.ts";
import { countTurns } from "#shared/games/turns.ts";
import { at, sum } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { cueOf } from "./aims.ts";
import { verdictOf } from "./challenges/index.ts";
import { feelOf } from "./feel.ts";
import { classRank } from "./hands.ts";
import { isAiming, type Move, objection, waitingOn } from "./moves.ts";
import { roll } from "./physics/solver.ts";
import {
  bringBack,
  type Draft,
  end,
  mapSuit,
  passTurn,
  register,
  resolve,
  takePots,
} from "./resolve.ts";
import { newRack, racked } from "./setup.ts";
import { CUE, isOverPocket } from "./spots.ts";
import type { Event, PoolState, State } from "./types.ts";

/** The balls that a wider pocket has left beyond its edge, from where they could roll off the table. */
const undermined = (state: State): number[] =>
  state.balls.flatMap((point, ball) =>
    point && isOverPocket(point, feelOf(state), 0) ? ball : [],
  );

/** Once both are ready, the next rack is broken by whoever did not break the last. */
function getReady({ state, events, random }: Draft, seat: Seat): void {
  if (!state.series) return;
  const due = state.series.due.filter((each) => each !== seat);
  state.series = { ...state.series, due };
  if (due.length > 0) return;
  const breaker = 1 - state.series.breaker;
  state.series = { ...state.series, breaker };
  Object.assign(state, newRack(breaker, random, feelOf(state)));
  events.push({ type: "racked", seat: breaker });
}

function apply(draft: Draft, seat: Seat, move: Move): void {
  const { state, events } = draft;
  const pot = state.resolving?.pots[0];
  switch (move.type) {
    case "shoot": {
      const { vector, spin, from = cueOf(state) } = move;
      events.push({ type: "shot", seat, from, vector, ...(spin && { spin }) });
      if (state.solo) state.solo = { ...state.solo, shots: state.solo.shots + 1 };
      resolve(draft, roll(state.balls.with(CUE, from), move, feelOf(state)));
      break;
    }
    case "suit":
      if (pot) mapSuit(draft, pot, move.suit);
      break;
    case "wild":
      if (pot) register(draft, pot, move.card);
      break;
    case "discard":
      state.hands = state.hands.with(
        seat,
        at(state.hands, seat).filter((card) => card !== move.card),
      );
      events.push({ type: "discarded", seat, card: move.card });
      break;
    case "endTurn":
      events.push({ type: "passed", seat });
      passTurn(draft);
      break;
    case "stand":
      events.push({ type: "stood", seat });
      passTurn(draft);
      state.stand = { seat, turnsLeft: feelOf(state).standTurns };
      state.inHand = null;
      break;
    case "accept":
      events.push({ type: "accepted", seat });
      state.phase = "shot";
      break;
    case "rerack":
      events.push({ type: "racked", seat });
      Object.assign(state, racked(draft.random, feelOf(state)));
      break;
    case "ready":
      getReady(draft, seat);
      break;
    case "tune":
      events.push({ type: "tuned", seat });
      state.feel = { ...feelOf(state), ...move.feel };
      bringBack(draft, undermined(state));
  }
  if (move.type === "suit" || move.type === "wild" || move.type === "discard") takePots(draft);
  const verdict = isAiming(state) && verdictOf(state);
  if (verdict) end(draft, verdict);
}

export function play(
  before: State,
  seat: Seat,
  move: Move,
  random: Random,
): Result<{ state: State; events: Event[] }> {
  const code = objection(before, move);
  if (code) return refuse(code);
  const placed = move.type === "shoot" && move.from;
  if (placed && before.barsPockets && isOverPocket(placed, feelOf(before)))
    return refuse("poker-pool/over-pocket");
  const draft: Draft = { state: { ...before }, events: [], random };
  apply(draft, seat, move);
  const { state, events } = draft;
  state.turns = countTurns(before.turns, seat, waitingOn(before), waitingOn(state));
  return { ok: true, state, events };
}

/** Racks won. In a match of one, the class of each hand, from 0 for a high card to 9 for a royal flush. */
export const scores = ({ hands, series }: PoolState): number[] =>
  series?.won ?? hands.map(classRank);

export const outcome = (state: State): Outcome | null =>
  state.phase === "over" && state.ending
    ? { winners: [state.ending.winner], scores: scores(state) }
    : null;

export const rounds = ({ series }: PoolState): number => sum(series?.won ?? []);

export const pause = ({ phase }: PoolState): Pause<Move> | null =>
  phase === "between" ? { move: { type: "ready" }, seconds: 15 } : null;
