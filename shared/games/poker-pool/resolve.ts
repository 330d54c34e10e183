/** What follows when the balls have stopped. Each function works on a copy that is its to change. */

import { type Card, makeCard, type Suit } from "#shared/cards/cards.ts";
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { feelOf } from "./feel.ts";
import { HAND_SIZE, handStrength } from "./hands.ts";
import { racksToWin } from "./options.ts";
import type { Pot, Roll } from "./physics/solver.ts";
import { tableFor } from "./physics/table.ts";
import { freeSuits, prizeOf, rankOfBall } from "./pots.ts";
import { CUE, nearestFree, returnSpot } from "./spots.ts";
import type { Ending, Event, State } from "./types.ts";

export interface Draft {
  state: State;
  events: Event[];
  random: Random;
}

/** Ends the rack, and with it the match unless neither player yet has most of the racks. */
export function end({ state, events }: Draft, ending: Ending): void {
  const { series } = state;
  state.ending = ending;
  if (series) {
    const won = series.won.with(ending.winner, at(series.won, ending.winner) + 1);
    const goesOn = Math.max(...won) < racksToWin(series);
    state.series = { ...series, won, due: goesOn ? [0, 1] : [] };
    if (goesOn) {
      state.phase = "between";
      events.push({ type: "rackEnded", ...ending, won });
      return;
    }
  }
  state.phase = "over";
  events.push({ type: "ended", ...ending });
}

function showdown(draft: Draft): void {
  const { hands, stand, shooter } = draft.state;
  const lead = handStrength(at(hands, 0)) - handStrength(at(hands, 1));
  if (lead !== 0) end(draft, { winner: lead > 0 ? 0 : 1, by: "hand" });
  else
    end(draft, stand ? { winner: stand.seat, by: "tieStood" } : { winner: shooter, by: "tieShot" });
}

/** After a Stand the turn comes straight back, until there are none left. */
export function passTurn(draft: Draft): void {
  const { state } = draft;
  state.phase = "shot";
  state.turn = "fresh";
  if (state.solo) return;
  if (!state.stand) state.shooter = 1 - state.shooter;
  else {
    state.stand = { ...state.stand, turnsLeft: state.stand.turnsLeft - 1 };
    if (state.stand.turnsLeft === 0) showdown(draft);
  }
}

function miss(draft: Draft): void {
  const { state, events } = draft;
  if (state.solo) {
    passTurn(draft);
    return;
  }
  const seat = state.shooter;
  const misses = at(state.misses, seat) + 1;
  state.misses = state.misses.with(seat, misses);
  const limit = feelOf(state).missLimit;
  events.push({ type: "missed", seat, misses, limit });
  if (misses >= limit) end(draft, { winner: 1 - seat, by: "misses" });
  else passTurn(draft);
}

/** In a challenge they stay down, so that nothing in it is left to chance. */
export function bringBack({ state, random }: Draft, balls: readonly number[]): void {
  if (state.solo?.challenge) return;
  for (const ball of balls)
    state.balls = state.balls.with(ball, returnSpot(state.balls, random, feelOf(state)));
}

function scratch(draft: Draft, potted: readonly number[]): void {
  const { state, events } = draft;
  const feel = feelOf(state);
  events.push({ type: "scratched", seat: state.shooter });
  bringBack(
    draft,
    potted.filter((ball) => ball !== CUE),
  );
  state.balls = state.balls.with(CUE, nearestFree(tableFor(feel).headSpot, state.balls, feel));
  // Someone who has Stood takes no more part, and a scratch must not earn its maker ball in hand.
  state.inHand = state.stand ? null : "anywhere";
  miss(draft);
}

function finishBreak(draft: Draft, potted: readonly number[], railed: number): void {
  const { state, events } = draft;
  const legal = state.solo || railed >= feelOf(state).breakRails;
  const result = potted.length > 0 ? "potted" : legal ? "dry" : "illegal";
  events.push({ type: "broke", seat: state.shooter, result });
  bringBack(draft, potted);
  if (result === "potted") {
    state.phase = "shot";
    state.turn = "broken";
  } else passTurn(draft);
  if (result === "illegal") state.phase = "illegalBreak";
}

function finishShot(
  draft: Draft,
  { returning, registered }: NonNullable<State["resolving"]>,
): void {
  const { state, events } = draft;
  state.resolving = null;
  bringBack(draft, returning);
  if (!state.racing && freeSuits(state).length === 0) {
    state.racing = true;
    events.push({ type: "racing" });
  }
  if (registered) {
    state.phase = "shot";
    state.turn = state.solo ? "fresh" : "scoring";
    state.misses = state.misses.with(state.shooter, 0);
    if (state.hands.every((hand) => hand.length === HAND_SIZE)) showdown(draft);
  } else if (state.turn === "scoring") {
    events.push({ type: "passed", seat: state.shooter });
    passTurn(draft);
  } else miss(draft);
}

/** Takes pots in order, until one needs a choice or none is left. */
export function takePots(draft: Draft): void {
  const { state, events } = draft;
  while (state.resolving) {
    const [pot, ...pots] = state.resolving.pots;
    const prize = pot && prizeOf(state, pot);
    const [suit, another] = freeSuits(state);
    if (at(state.hands, state.shooter).length > HAND_SIZE) state.phase = "discard";
    else if (!pot) finishShot(draft, state.resolving);
    else if (prize === "wild") state.phase = "wild";
    else if (prize === "open" && another) state.phase = "suit";
    else {
      if (prize === "open" && suit) mapSuit(draft, pot, suit);
      else if (prize && prize !== "open") register(draft, pot, prize);
      else {
        state.resolving = { ...state.resolving, pots };
        events.push({ type: "wasted", seat: state.shooter, ...pot });
      }
      continue;
    }
    return;
  }
}

export function register({ state, events }: Draft, pot: Pot, card: Card): void {
  const { shooter: seat, resolving } = state;
  if (!resolving) return;
  state.hands = state.hands.with(seat, [...at(state.hands, seat), card]);
  state.resolving = {
    pots: resolving.pots.slice(1),
    returning: resolving.returning.filter((ball) => ball !== pot.ball || rankOfBall(ball)),
    registered: true,
  };
  events.push({ type: "registered", seat, card, ...pot });
}

export function mapSuit(draft: Draft, pot: Pot, suit: Suit): void {
  const { state, events } = draft;
  state.pockets = state.pockets.with(pot.pocket, suit);
  if (freeSuits(state).length === 0)
    state.pockets = state.pockets.map((pocket) => (pocket === "open" ? "wild" : pocket));
  events.push({ type: "mapped", seat: state.shooter, pocket: pot.pocket, suit });
  const rank = rankOfBall(pot.ball);
  if (rank) register(draft, pot, makeCard(rank, suit));
}

export function resolve(draft: Draft, { balls, pots, railed }: Omit<Roll, "events">): void {
  const { state } = draft;
  const potted = pots.map(({ ball }) => ball);
  state.balls = balls;
  state.inHand = null;
  if (potted.includes(CUE)) scratch(draft, potted);
  else if (state.phase === "break") finishBreak(draft, potted, railed);
  else {
    state.resolving = { pots, returning: potted, registered: false };
    takePots(draft);
  }
}
