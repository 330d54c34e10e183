/** What each move does. */
import { DECK } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { dealHands } from "#shared/kit/hands.ts";
import {
  inRounds,
  type Played,
  type RoundEvent,
  type Score,
  type Series,
} from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { type Call, contractOf, isSettled, makeCall } from "./auction.ts";
import { type BoardMove, type Move, movesWithin, objection } from "./moves.ts";
import type { Options } from "./options.ts";
import { endingOf, scoreBoard } from "./scoring.ts";
import { after, SEATS, seatsOf, teamOf, VULNERABILITIES } from "./seats.ts";
import { playOf, TRICKS, tricks } from "./tricks.ts";
import type { Event, PastBoard, State } from "./types.ts";
import { view } from "./view.ts";

type Scored = PastBoard & Score;
type Moved = Played<State, Event>;

const deal = (series: Series<Options, Scored>, random: Random): State => ({
  ...series,
  ...playOf({ dealer: series.dealer, contract: null, played: [] }),
  phase: "auction",
  due: [series.dealer],
  vulnerable: at(VULNERABILITIES, series.dealer),
  hands: dealHands(shuffle(DECK, random), 4, TRICKS),
  calls: [],
  detentions: [],
  contract: null,
});

function call(before: State, made: Call, event: Event): Result<Moved> {
  const calls = [...before.calls, made];
  const contract = contractOf(calls, before.dealer);
  const state = { ...before, calls, contract };
  if (!isSettled(calls))
    return {
      ok: true,
      state: { ...state, due: [after(state.dealer, calls.length)] },
      events: [event],
    };
  const play = playOf(state);
  return {
    ok: true,
    state: { ...state, ...play, phase: "play", due: [play.leader] },
    events: [event, { type: "settled", contract }],
  };
}

function apply(state: State, seat: Seat, move: BoardMove): Result<Moved> {
  const turn = state.calls.length;
  switch (move.type) {
    case "play":
    case "claim":
      return tricks.play(state, seat, move);
    case "bid":
      return call(state, makeCall(move), { ...move, seat });
    case "detain": {
      const { card, faceUp } = move;
      const detentions = [...state.detentions, { seat, card, faceUp, call: turn }];
      const event: Event = { type: "detained", seat, card: faceUp ? card : null };
      return call({ ...state, detentions }, "detain", event);
    }
    case "flip": {
      const detentions = state.detentions.map((each) =>
        each.card === move.card ? { ...each, faceUp: true, flip: turn } : each,
      );
      return call({ ...state, detentions }, "flip", { type: "flipped", seat, card: move.card });
    }
    default:
      return call(state, move.type, { type: move.type, seat });
  }
}

function score(state: State): Scored {
  const { tricks, totals } = scoreBoard(state, state.options);
  return {
    contract: state.contract,
    tricks,
    totals,
    scores: SEATS.map((seat) => totals[teamOf(seat)]),
  };
}

function winners({ past, options }: Series<Options, Scored>): Seat[] | null {
  const ending = endingOf(past, options.boards);
  return ending && (ending.team === null ? [...SEATS] : seatsOf(ending.team));
}

export const boards = inRounds({
  deal,
  play: apply,
  score,
  winners,
  view,
  legalMoves: movesWithin,
});

/** This game's events speak of boards and teams, where the kit's speak of rounds and seats. */
function retell(event: Event | RoundEvent<Scored>, state: State): Event | [] {
  if (event.type === "dealt") return { type: "dealt", board: state.round, dealer: event.dealer };
  if (event.type === "scored") {
    const { contract, tricks, totals } = event;
    return { type: "scored", board: state.round, contract, tricks, totals };
  }
  if (event.type === "ended") {
    const ending = endingOf(state.past, state.options.boards);
    return ending ? { type: "ended", ...ending } : [];
  }
  const unmasked =
    event.type === "played" &&
    state.detentions.some(({ card, faceUp }) => card === event.card && !faceUp);
  return unmasked ? { ...event, unmasked } : event;
}

export function play(before: State, seat: Seat, move: Move, random: Random): Result<Moved> {
  const code = objection(before, seat, at(before.hands, seat), move);
  const step = code ? refuse(code) : boards.play(before, seat, move, random);
  return step.ok
    ? { ...step, events: step.events.flatMap((event) => retell(event, step.state)) }
    : step;
}

/** A card that has been played or turned up cannot be unseen. */
export const reversible = (_before: State, _after: State, move: Move): boolean =>
  move.type === "detain" ? !move.faceUp : !["play", "claim", "flip", "ready"].includes(move.type);
