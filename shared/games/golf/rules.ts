/** What each move does. `moves.ts` has already decided that it is allowed. */

import type { Outcome, Pause, Seat } from "#shared/games/game.ts";
import { at, range, sum } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import type { Draft } from "./draft.ts";
import {
  columnOf,
  countFaceDown,
  type Face,
  faceDown,
  isFaceUp,
  isPaired,
  type Position,
} from "./grid.ts";
import { dealBack, finishHole, getReady } from "./hole.ts";
import { isDue, type Move, objection, type RefusalCode } from "./moves.ts";
import { columnScore, lowest } from "./scoring.ts";
import type { Event, Held, State } from "./types.ts";

/** The countdown to the next hole, and the time allowed before it for the closing reveal. */
export const COUNTDOWN_SECONDS = 15;
export const REVEAL_SECONDS = 5;

export const waitingOn = (state: State): Seat[] =>
  range(state.grids.length).filter((seat) => isDue(state, seat));

export const pause = (state: State): Pause<Move> | null =>
  state.phase === "scored"
    ? { move: { type: "ready" }, seconds: REVEAL_SECONDS + COUNTDOWN_SECONDS }
    : null;

export const outcome = (state: State): Outcome | null =>
  state.phase === "over" ? { winners: lowest(state.totals), scores: [...state.totals] } : null;

const hiddenCards = ({ grids, stock }: State): number =>
  sum(grids.map(countFaceDown)) + stock.length;

export const reversible = (before: State, after: State): boolean =>
  hiddenCards(after) === hiddenCards(before);

export function play(
  state: State,
  seat: Seat,
  move: Move,
  random: Random,
): Result<{ state: State; events: Event[] }, RefusalCode> {
  const code = objection(state, seat, move);
  if (code) return refuse(code);
  const draft: Draft = { state: { ...state }, events: [], random };
  apply(draft, seat, move);
  return { ok: true, state: draft.state, events: draft.events };
}

function apply(draft: Draft, seat: Seat, move: Move): unknown {
  switch (move.type) {
    case "draw":
      return draw(draft, seat);
    case "take":
      return take(draft, seat);
    case "putBack":
      return putBack(draft, seat);
    case "swap":
      return swap(draft, seat, move.position);
    case "discard":
      return discard(draft, seat);
    case "flip":
      return flip(draft, seat, move.position);
    case "decline":
      return decline(draft, seat);
    case "knock":
      return knock(draft, seat);
    case "ready":
      return getReady(draft, seat);
  }
}

function draw(draft: Draft, seat: Seat): void {
  const { state, events, random } = draft;
  if (state.stock.length === 0) {
    state.stock = shuffle(state.discards.slice(0, -1), random);
    state.discards = state.discards.slice(-1);
    state.reshuffles++;
    events.push({ type: "reshuffled", cards: state.stock.length });
  }
  const card = topOf(state.stock);
  state.stock = state.stock.slice(0, -1);
  state.stockBack = dealBack(state.options, random);
  hold(draft, { card, from: "stock" });
  events.push({ type: "drew", seat, card });
}

function take(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const card = topOf(state.discards);
  state.discards = state.discards.slice(0, -1);
  hold(draft, { card, from: "discard" });
  events.push({ type: "took", seat, card });
}

/** The turn restarts without counting as a new one, or this would reset a clock. */
function putBack(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const card = release(draft);
  state.discards = [...state.discards, card];
  state.phase = "choosing";
  events.push({ type: "putBack", seat, card });
}

function swap(draft: Draft, seat: Seat, position: Position): void {
  const { state, events } = draft;
  const card = release(draft);
  const replaced = cardAt(state, seat, position);
  state.discards = [...state.discards, replaced];
  events.push({ type: "swapped", seat, position, card, replaced });
  layFaceUp(draft, seat, position, card);
  endTurn(draft, seat);
}

function discard(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const card = release(draft);
  state.discards = [...state.discards, card];
  events.push({ type: "discarded", seat, card });
  if (flipFollowsDiscard(state)) state.phase = "flipping";
  else endTurn(draft, seat);
}

export const flipFollowsDiscard = ({ options, grids }: Pick<State, "options" | "grids">): boolean =>
  options.flipMode === "always" ||
  (options.flipMode === "endgame" && grids.some((grid) => countFaceDown(grid) <= 1));

function flip(draft: Draft, seat: Seat, position: Position): void {
  const { state, events } = draft;
  const card = cardAt(state, seat, position);
  events.push({ type: "flipped", seat, position, card });
  layFaceUp(draft, seat, position, card);
  if (state.phase !== "opening") endTurn(draft, seat);
  else if (waitingOn(state).length === 0) beginTurn(draft, state.active);
}

function decline(draft: Draft, seat: Seat): void {
  draft.events.push({ type: "declined", seat });
  endTurn(draft, seat);
}

function knock(draft: Draft, seat: Seat): void {
  draft.events.push({ type: "knocked", seat });
  reveal(draft, seat);
  endTurn(draft, seat);
}

function endTurn(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  if (state.finisher !== null) reveal(draft, seat);
  else if (countFaceDown(at(state.grids, seat)) === 0) {
    state.finisher = seat;
    events.push({ type: "wentOut", seat });
  }
  const next = (seat + 1) % state.grids.length;
  if (next === state.finisher) finishHole(draft, next);
  else beginTurn(draft, next);
}

function beginTurn({ state }: Draft, seat: Seat): void {
  state.phase = "choosing";
  state.active = seat;
  state.turns = state.turns.with(seat, at(state.turns, seat) + 1);
}

function reveal(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const cards = faceDown(at(state.grids, seat)).map((position) => ({
    position,
    card: cardAt(state, seat, position),
  }));
  if (cards.length > 0) events.push({ type: "revealed", seat, cards });
  for (const { position, card } of cards) layFaceUp(draft, seat, position, card);
}

function layFaceUp({ state, events }: Draft, seat: Seat, position: Position, card: Face): void {
  const before = at(state.grids, seat);
  const grid = before.with(position, card);
  const column = columnOf(position);
  state.grids = state.grids.with(seat, grid);
  if (isPaired(grid, column) && !isPaired(before, column))
    events.push({ type: "paired", seat, column, score: columnScore(grid, column, state.options) });
}

function hold({ state }: Draft, held: Held): void {
  state.held = held;
  state.phase = "holding";
}

function release({ state }: Draft): Face {
  const { held } = state;
  if (!held) throw new Error("No card is held");
  state.held = null;
  return held.card;
}

function cardAt(state: State, seat: Seat, position: Position): Face {
  const cell = at(state.grids, seat)[position];
  return isFaceUp(cell) ? cell : at(at(state.dealt, seat), position);
}

export const topOf = (pile: readonly Face[]): Face => at(pile, pile.length - 1);
