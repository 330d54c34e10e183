/** One hand of Hearts: the pass, and then thirteen tricks. */
import { type Card, DECK, suitOf } from "#shared/cards/cards.ts";
import { type Choice, isChoice, movesOf } from "#shared/games/choice.ts";
import { withSecret } from "#shared/games/events.ts";
import type { Seat } from "#shared/games/game.ts";
import { dealHands, sortHand, without } from "#shared/kit/hands.ts";
import { leftOf, type Played, type Ready, roundView, type Series } from "#shared/kit/rounds.ts";
import { trickMoves } from "#shared/kit/trick-moves.ts";
import { suitLed, type TrickPlay, trickView } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { penaltyOf } from "./scoring.ts";
import type { Event, HandScore, Move, Options, State, View } from "./types.ts";

type HandMove = Exclude<Move, Ready>;
type Hand = Pick<Series<Options>, "options" | "round">;

export const PASSED = 3;
const DIRECTIONS = ["left", "right", "across", "none"] as const;
const PLACES = { left: 1, right: 3, across: 2, none: 0 };

export const directionOf = ({ options, round }: Hand) =>
  options.passing ? at(DIRECTIONS, (round - 1) % 4) : "none";

export const receiverOf = (seat: Seat, hand: Hand): Seat =>
  leftOf(seat, 4, PLACES[directionOf(hand)]);

export const giverOf = (seat: Seat, hand: Hand): Seat =>
  leftOf(seat, 4, 4 - PLACES[directionOf(hand)]);

export const heartsBroken = ({ played, options }: TrickPlay & Hand): boolean =>
  played.some((card) => suitOf(card) === "H" || (options.queenBreaks && card === "QS"));

export const tricks = trickMoves<TrickPlay & Hand>({
  forbids(card, play) {
    const { played, options } = play;
    if (played.length === 0) return card === "2C" ? null : "hearts/two-of-clubs";
    if (played.length < 4 && !options.pointsOnFirstTrick && penaltyOf(card) > 0)
      return "hearts/first-trick";
    return !suitLed(play) && suitOf(card) === "H" && !heartsBroken(play) ? "hearts/unbroken" : null;
  },
});

function beginPlay(state: State): State {
  const leader = state.hands.findIndex((hand) => hand.includes("2C"));
  return { ...state, phase: "play", leader, due: [leader] };
}

export function deal(series: Series<Options, HandScore>, random: Random): State {
  const state: State = {
    ...series,
    phase: "pass",
    due: [0, 1, 2, 3],
    hands: dealHands(shuffle(DECK, random), 4, 13),
    passes: [[], [], [], []],
    leader: 0,
    trumps: null,
    played: [],
  };
  return directionOf(series) === "none" ? beginPlay(state) : state;
}

function pass(before: State, seat: Seat, cards: Card[]): Played<State, Event> {
  const state = {
    ...before,
    hands: before.hands.with(seat, without(at(before.hands, seat), ...cards)),
    passes: before.passes.with(seat, cards),
    due: before.due.filter((each) => each !== seat),
  };
  const passed = withSecret({ type: "passed", seat, to: receiverOf(seat, state) }, [seat], {
    cards,
  });
  if (state.due.length > 0) return { state, events: [passed] };

  const given = (to: Seat) => at(state.passes, giverOf(to, state));
  const hands = state.hands.map((hand, to) => sortHand([...hand, ...given(to)]));
  const received = hands.map((_, to) =>
    withSecret({ type: "received", seat: to, from: giverOf(to, state) }, [to], {
      cards: given(to),
    }),
  );
  return { state: beginPlay({ ...state, hands }), events: [passed, ...received] };
}

export function play(state: State, seat: Seat, move: HandMove): Result<Played<State, Event>> {
  if (state.phase === "play")
    return move.type === "pass" ? refuse("cards/not-now") : tricks.play(state, seat, move);
  if (move.type !== "pass" || !isChoice({ from: at(state.hands, seat), count: PASSED }, move.cards))
    return refuse("hearts/pass-three");
  return { ok: true, ...pass(state, seat, sortHand(move.cards)) };
}

export const view = (state: State, viewer: Seat | null): View => ({
  ...roundView(state, viewer),
  ...trickView(state),
  passed: viewer === null ? [] : at(state.passes, viewer),
  received:
    viewer === null || state.phase === "pass" ? [] : at(state.passes, giverOf(viewer, state)),
});

export const choice = ({ seat, phase, due, hand }: View): Choice<HandMove> | null =>
  phase === "pass" && seat !== null && due.includes(seat)
    ? {
        verb: "pass",
        from: hand,
        count: PASSED,
        move: (cards) => ({ type: "pass", cards: sortHand(cards) }),
      }
    : null;

export function legalMoves(view: View): HandMove[] {
  const passing = choice(view);
  return passing ? movesOf(passing) : tricks.legalMoves(view.hand, view);
}
