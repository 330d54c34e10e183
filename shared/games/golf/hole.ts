/** How a hole begins and ends. */

import type { Seat } from "#shared/games/game.ts";
import { dealerOf, leftOf } from "#shared/kit/rounds.ts";
import { at, range } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { allCards } from "./deck.ts";
import type { Draft } from "./draft.ts";
import { type Back, POSITIONS } from "./grid.ts";
import { DEFAULTS, type HouseRules, houseRules, type Options } from "./options.ts";
import { lowest, scoreHole } from "./scoring.ts";
import type { State } from "./types.ts";

type CarriedOver = Pick<State, "options" | "turns" | "history" | "totals" | "holesWon">;

/** Backs are dealt apart from faces, so that a colour says nothing about the card beneath it. */
export const dealBack = ({ decks = DEFAULTS.decks }: HouseRules, random: Random): Back =>
  decks === 1 ? 0 : random.below(decks);

function deal({ options, turns, history, totals, holesWon }: CarriedOver, random: Random): State {
  const seats = turns.length;
  const hole = history.length + 1;
  const stock = shuffle(allCards(options), random);
  const dealt = range(seats).map(() => stock.splice(-POSITIONS.length));
  const discards = stock.splice(-1);
  const active = leftOf(dealerOf(hole, seats), seats);
  const opening = options.initialFlips !== 0;
  return {
    options,
    phase: opening ? "opening" : "choosing",
    hole,
    active,
    turns: turns.map((turn, seat) => (opening || seat === active ? turn + 1 : turn)),
    grids: dealt.map((cards) => cards.map(() => dealBack(options, random))),
    dealt,
    stock,
    stockBack: dealBack(options, random),
    reshuffles: 0,
    discards,
    held: null,
    finisher: null,
    ready: [],
    history,
    totals,
    holesWon,
  };
}

export function setup(options: Options, seats: number, random: Random): State {
  const zeros = range(seats).map(() => 0);
  return deal(
    { options: houseRules(options), turns: zeros, history: [], totals: zeros, holesWon: zeros },
    random,
  );
}

export function finishHole({ state, events }: Draft, finisher: Seat): void {
  const scores = scoreHole(state.grids, finisher, state.options).map(({ score }) => score);
  const winners = lowest(scores);
  state.history = [...state.history, scores];
  state.totals = state.totals.map((total, seat) => total + at(scores, seat));
  state.holesWon = state.holesWon.map((won, seat) => (winners.includes(seat) ? won + 1 : won));
  events.push({ type: "scored", hole: state.hole, scores, winners });

  if (state.hole === (state.options.holes ?? DEFAULTS.holes)) {
    state.phase = "over";
    events.push({ type: "ended", totals: state.totals, winners: lowest(state.totals) });
  } else {
    state.phase = "scored";
    state.turns = state.turns.map((turn) => turn + 1);
  }
}

export function getReady(draft: Draft, seat: Seat): void {
  const { state, events, random } = draft;
  const seats = state.grids.length;
  state.ready = [...state.ready, seat];
  events.push({ type: "ready", seat });
  if (state.ready.length < seats) return;

  draft.state = deal(state, random);
  const { hole } = draft.state;
  events.push({ type: "dealt", hole, dealer: dealerOf(hole, seats) });
}
