/** What each move does. */

import type { Outcome, Rules, Seat } from "#shared/games/game.ts";
import { countTurns } from "#shared/games/turns.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { cueOf } from "./aims.ts";
import { type Feel, FIRST_FEEL, feelOf, isSameFeel, USUAL_FEEL } from "./feel.ts";
import { classRank } from "./hands.ts";
import { type Move, objection } from "./moves.ts";
import { roll } from "./physics/solver.ts";
import {
  bringBack,
  type Draft,
  mapSuit,
  passTurn,
  register,
  resolve,
  takePots,
} from "./resolve.ts";
import { CUE, isOverPocket, rack } from "./spots.ts";
import type { Event, Pocket, PoolState, State } from "./types.ts";

const racked = (random: Random) =>
  ({ phase: "break", balls: rack(random), inHand: "behindString" }) as const;

export function setup(
  _options: unknown,
  _seats: number,
  random: Random,
  rules?: Rules<Feel>,
): State {
  const feel = rules?.tuning ?? USUAL_FEEL;
  const shooter = random.below(2);
  return {
    ...racked(random),
    shooter,
    pockets: Array<Pocket>(6).fill("open"),
    racing: false,
    hands: [[], []],
    misses: [0, 0],
    turn: "fresh",
    resolving: null,
    stand: null,
    ending: null,
    feel: isSameFeel(feel, FIRST_FEEL) ? null : feel,
    turns: [0, 0].with(shooter, 1),
    ...(rules?.rulesVersion !== 1 && { barsPockets: true }),
  };
}

export const waitingOn = ({ phase, shooter }: PoolState): Seat[] =>
  phase === "over" ? [] : [shooter];

/** The balls that a wider pocket has left beyond its edge, from where they could roll off the table. */
const undermined = (state: State): number[] =>
  state.balls.flatMap((point, ball) =>
    point && isOverPocket(point, feelOf(state), 0) ? ball : [],
  );

function apply(draft: Draft, seat: Seat, move: Move): void {
  const { state, events } = draft;
  const pot = state.resolving?.pots[0];
  switch (move.type) {
    case "shoot": {
      const { vector, from = cueOf(state) } = move;
      events.push({ type: "shot", seat, from, vector });
      resolve(draft, roll(state.balls.with(CUE, from), vector, feelOf(state)));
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
      Object.assign(state, racked(draft.random));
      break;
    case "tune":
      events.push({ type: "tuned", seat });
      state.feel = { ...feelOf(state), ...move.feel };
      bringBack(draft, undermined(state));
  }
  if (move.type === "suit" || move.type === "wild" || move.type === "discard") takePots(draft);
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
  state.turns = countTurns(before.turns, seat, [seat], waitingOn(state));
  return { ok: true, state, events };
}

/** The class of each hand, from 0 for a high card to 9 for a royal flush. */
export const scores = ({ hands }: PoolState): number[] => hands.map(classRank);

export const outcome = (state: State): Outcome | null =>
  state.ending && { winners: [state.ending.winner], scores: scores(state) };
