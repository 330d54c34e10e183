/** What each move does. */
import { type Card, DECK } from "../../cards/cards.ts";
import { at } from "../../lists.ts";
import { type Random, shuffle } from "../../random/random.ts";
import { type Result, refuse } from "../../result.ts";
import type { Outcome, Seat } from "../game.ts";
import { countTurns } from "../turns.ts";
import { type Call, contractOf, isSettled, makeCall } from "./auction.ts";
import { type Move, objection } from "./moves.ts";
import type { Options } from "./options.ts";
import { endingOf, matchTotals, scoreBoard } from "./scoring.ts";
import { after, SEATS, seatsOf, teamOf, VULNERABILITIES } from "./seats.ts";
import { sortHand, TRICKS, tricksOf } from "./tricks.ts";
import type { Event, State } from "./types.ts";

interface Step {
  state: State;
  events: Event[];
}

function deal(match: Pick<State, "options" | "past" | "turns">, random: Random): State {
  const { options, past, turns } = match;
  const deck = shuffle(DECK, random);
  const dealer = past.length % 4;
  return {
    options,
    board: past.length + 1,
    phase: "auction",
    due: [dealer],
    dealer,
    vulnerable: at(VULNERABILITIES, dealer),
    hands: SEATS.map((seat) => sortHand(deck.slice(seat * TRICKS, (seat + 1) * TRICKS))),
    calls: [],
    detentions: [],
    contract: null,
    played: [],
    past,
    ending: null,
    turns,
  };
}

export const setup = (options: Options, _seats: number, random: Random): State =>
  deal({ options, past: [], turns: [1, 0, 0, 0] }, random);

function call(state: State, made: Call, event: Event): Step {
  const calls = [...state.calls, made];
  const contract = contractOf(calls, state.dealer);
  const next = { ...state, calls, contract };
  if (!isSettled(calls))
    return { state: { ...next, due: [after(state.dealer, calls.length)] }, events: [event] };
  return {
    state: { ...next, phase: "play", due: [tricksOf(next).open.leader] },
    events: [event, { type: "settled", contract }],
  };
}

function score(state: State, events: Event[]): Step {
  const { tricks, totals } = scoreBoard(state, state.options);
  const result = { contract: state.contract, tricks, totals };
  const past = [...state.past, result];
  const ending = endingOf(past, state.options.boards);
  events.push({ type: "scored", board: state.board, ...result });
  if (!ending) return { state: { ...state, past, phase: "scored", due: [...SEATS] }, events };
  events.push({ type: "ended", ...ending });
  return { state: { ...state, past, ending, phase: "over", due: [] }, events };
}

function playCard(before: State, seat: Seat, card: Card): Step {
  const hand = at(before.hands, seat).filter((each) => each !== card);
  const played = [...before.played, card];
  const state = { ...before, played, hands: before.hands.with(seat, hand), due: [after(seat)] };
  const unmasked = state.detentions.some((each) => each.card === card && !each.faceUp);
  const events: Event[] = [{ type: "played", seat, card, ...(unmasked && { unmasked }) }];
  if (played.length % 4 > 0) return { state, events };

  const { won, open } = tricksOf(state);
  events.push({ type: "won", seat: open.leader, trick: won.length });
  if (won.length === TRICKS) return score(state, events);
  return { state: { ...state, due: [open.leader] }, events };
}

function ready(state: State, seat: Seat, random: Random): Step {
  const due = state.due.filter((each) => each !== seat);
  if (due.length > 0) return { state: { ...state, due }, events: [{ type: "ready", seat }] };
  const next = deal(state, random);
  return { state: next, events: [{ type: "dealt", board: next.board, dealer: next.dealer }] };
}

function apply(state: State, seat: Seat, move: Move, random: Random): Step {
  const turn = state.calls.length;
  switch (move.type) {
    case "play":
      return playCard(state, seat, move.card);
    case "ready":
      return ready(state, seat, random);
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

export function play(before: State, seat: Seat, move: Move, random: Random): Result<Step> {
  const code = objection(before, seat, at(before.hands, seat), move);
  if (code) return refuse(code);
  const { state, events } = apply(before, seat, move, random);
  const turns = countTurns(before.turns, seat, before.due, state.due);
  return { ok: true, state: { ...state, turns }, events };
}

/** A card that has been played or turned up cannot be unseen. */
export const reversible = (_before: State, _after: State, move: Move): boolean =>
  move.type === "detain" ? !move.faceUp : !["play", "flip", "ready"].includes(move.type);

export const scores = ({ past }: Pick<State, "past">): number[] =>
  SEATS.map((seat) => matchTotals(past)[teamOf(seat)]);

export function outcome(state: State): Outcome | null {
  if (!state.ending) return null;
  const { team } = state.ending;
  return { winners: team === null ? [...SEATS] : seatsOf(team), scores: scores(state) };
}
