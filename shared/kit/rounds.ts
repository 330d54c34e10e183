/** A series of rounds: deal, play, score, wait until all are ready, and deal again. */
import * as v from "valibot";
import type { Card } from "#shared/cards/cards.ts";
import type { Outcome, Pause, Seat } from "#shared/games/game.ts";
import { at, range, sum } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";

/** What a round leaves behind. Every view holds them all, so a game adds little to it. */
export interface Score {
  /** By seat. Partners each have their side's. */
  scores: number[];
}

/** What is known before the cards are dealt. */
export interface Series<Options = unknown, Scored extends Score = Score> {
  options: Options;
  seats: number;
  /** Counts from 1. */
  round: number;
  dealer: Seat;
  past: Scored[];
}

interface Progress<Phase extends string> {
  phase: Phase | "scored" | "over";
  due: Seat[];
}

/** What every round has. A game adds its own zones, and names its own phases. */
export interface Round<Phase extends string = string> extends Progress<Phase> {
  hands: Card[][];
}

export interface RoundView<
  Options = unknown,
  Phase extends string = string,
  Scored extends Score = Score,
> extends Series<Options, Scored>,
    Progress<Phase> {
  seat: Seat | null;
  hand: Card[];
  /** How many cards each seat holds. */
  held: number[];
  /** Only in the replay of a finished game. */
  hands?: Card[][];
}

export const readySchema = v.strictObject({ type: v.literal("ready") });
export type Ready = v.InferOutput<typeof readySchema>;
export const READY: Ready = { type: "ready" };

export type RoundEvent<Scored extends Score = Score> =
  | { type: "dealt"; round: number; dealer: Seat }
  | ({ type: "scored"; round: number } & Scored)
  | { type: "ready"; seat: Seat }
  | ({ type: "ended" } & Outcome);

/** A state, and what happened on the way to it. */
export interface Played<State, Event> {
  state: State;
  events: Event[];
}

export interface RoundRules<Options, Scored extends Score, State, Move, View, Event> {
  /** Adds the cards to `series`, and says who begins. */
  deal(series: Series<Options, Scored>, random: Random): State;
  /** A move within a round. The round is over when it leaves nobody due. */
  play(state: State, seat: Seat, move: Move, random: Random): Result<Played<State, Event>>;
  score(state: NoInfer<State>): NoInfer<Scored>;
  /** Asked after each round's score: who has won, or null to play on. */
  winners(series: NoInfer<Series<Options, Scored>>): Seat[] | null;
  /** Usually `roundView`, and the game's own zones. */
  view(state: State, viewer: Seat | null): View;
  /** Asked within a round, for a viewer who is due. */
  legalMoves(view: View, seat: Seat): Move[];
}

/** The deal moves to the left, which is the next seat. */
export const dealerOf = (round: number, seats: number): Seat => (round - 1) % seats;

export const leftOf = (seat: Seat, seats: number, places = 1): Seat => (seat + places) % seats;

export const totalsOf = ({ seats, past }: Pick<Series, "seats" | "past">): number[] =>
  range(seats).map((seat) => sum(past.map(({ scores }) => at(scores, seat))));

/** The seats that share the best total. */
export function leadersOf(totals: readonly number[], bestScore: "low" | "high"): Seat[] {
  const top = bestScore === "low" ? Math.min(...totals) : Math.max(...totals);
  return range(totals.length).filter((seat) => totals[seat] === top);
}

export const roundView = <Options, Phase extends string, Scored extends Score>(
  state: Series<Options, Scored> & Round<Phase>,
  viewer: Seat | null,
): RoundView<Options, Phase, Scored> => ({
  seat: viewer,
  options: state.options,
  seats: state.seats,
  round: state.round,
  dealer: state.dealer,
  past: state.past,
  phase: state.phase,
  due: state.due,
  hand: viewer === null ? [] : at(state.hands, viewer),
  held: state.hands.map((hand) => hand.length),
});

/** Turns the moves within a round into a viewer's moves at any time. */
export const whenDue =
  <View extends Pick<RoundView, "seat" | "phase" | "due">, Move>(
    within: (view: View, seat: Seat) => Move[],
  ) =>
  (view: View): (Move | Ready)[] => {
    if (view.seat === null || !view.due.includes(view.seat)) return [];
    return view.phase === "scored" ? [READY] : within(view, view.seat);
  };

const BETWEEN_ROUNDS: Pause<Ready> = { move: READY, seconds: 45 };

const isReady = (move: { type: string }): move is Ready => move.type === "ready";

/** The part of a game's definition that follows from the rules of one round. */
export function inRounds<
  Options,
  Scored extends Score,
  State extends Series<Options, Scored> & Round,
  Move extends { type: string },
  View extends Pick<RoundView, "seat" | "phase" | "due">,
  Event,
>(rules: RoundRules<Options, Scored, State, Move, View, Event>) {
  type Moved = Played<State, Event | RoundEvent<Scored>>;

  function deal(options: Options, seats: number, past: Scored[], random: Random): State {
    const round = past.length + 1;
    return rules.deal({ options, seats, round, dealer: dealerOf(round, seats), past }, random);
  }

  function outcomeOf(series: Series<Options, Scored>): Outcome | null {
    const winners = rules.winners(series);
    return winners && { winners, scores: totalsOf(series) };
  }

  function score(last: Moved): Moved {
    const scored = rules.score(last.state);
    const state = { ...last.state, past: [...last.state.past, scored] };
    const events: Moved["events"] = [
      ...last.events,
      { type: "scored", round: state.round, ...scored },
    ];
    const outcome = outcomeOf(state);
    if (!outcome) return { state: { ...state, phase: "scored", due: range(state.seats) }, events };
    return {
      state: { ...state, phase: "over" },
      events: [...events, { type: "ended", ...outcome }],
    };
  }

  function ready(state: State, seat: Seat, random: Random): Moved {
    const due = state.due.filter((each) => each !== seat);
    if (due.length > 0) return { state: { ...state, due }, events: [{ type: "ready", seat }] };
    const next = deal(state.options, state.seats, state.past, random);
    return { state: next, events: [{ type: "dealt", round: next.round, dealer: next.dealer }] };
  }

  return {
    setup: (options: Options, seats: number, random: Random) => deal(options, seats, [], random),
    waitingOn: (state: State) => state.due,
    pause: (state: State) => (state.phase === "scored" ? BETWEEN_ROUNDS : null),
    scores: (state: State) => totalsOf(state),
    outcome: (state: State) => (state.phase === "over" ? outcomeOf(state) : null),
    rounds: (state: State) => state.past.length,
    view: rules.view,
    legalMoves: whenDue(rules.legalMoves),
    reveal: (state: State, viewer: Seat | null): View => ({
      ...rules.view(state, viewer),
      hands: state.hands,
    }),

    play(state: State, seat: Seat, move: Move | Ready, random: Random): Result<Moved> {
      if (state.phase === "scored")
        return isReady(move) ? { ok: true, ...ready(state, seat, random) } : refuse("cards/scored");
      if (isReady(move)) return refuse("cards/not-now");
      const step = rules.play(state, seat, move, random);
      return step.ok && step.state.due.length === 0 ? { ok: true, ...score(step) } : step;
    },
  };
}
