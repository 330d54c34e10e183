/** One hand of Gin Rummy: draw and discard, until someone knocks. */
import { type Card, DECK } from "#shared/cards/cards.ts";
import { withSecret } from "#shared/games/events.ts";
import type { Seat } from "#shared/games/game.ts";
import { dealHands, sortHand, without } from "#shared/kit/hands.ts";
import { type Played, type Ready, roundView, type Series } from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { countOf, deadwoodOf } from "./melds.ts";
import { HAND_SIZE } from "./scoring.ts";
import type { Discards, Event, HandScore, Move, Options, State, View } from "./types.ts";

export type HandMove = Exclude<Move, Ready>;
type Moved = Result<Played<State, Event>>;

/** A hand is void with this many cards left in the stock, or after this many takes in a row. */
export const LAST_CARDS = 2;
export const MOST_TAKES = 20;

export const pileOf = ({ discards, taken }: Discards): Card[] =>
  discards.filter((_, place) => !taken.includes(place));

export const lastDiscard = ({ discards }: Discards): Card => at(discards, discards.length - 1);

/** The card that has just been taken, which cannot go straight back. */
export const justTaken = (table: Discards): Card | null =>
  table.taken.at(-1) === table.discards.length - 1 ? lastDiscard(table) : null;

/** The most deadwood that may knock. */
export function knockLimit({ options, discards }: Discards & { options: Options }): number {
  const upturned = countOf(discards.slice(0, 1));
  return !options.oklahoma ? 10 : upturned === 1 ? 0 : upturned;
}

/** Both have passed the upturned card, so the first draw is from the stock. */
const mustDraw = ({ phase, discards }: State | View): boolean =>
  phase === "draw" && discards.length === 1;

export function deal(series: Series<Options, HandScore>, random: Random): State {
  const deck = shuffle(DECK, random);
  const opener = 1 - series.dealer;
  return {
    ...series,
    phase: "offer",
    due: [opener],
    hands: dealHands(deck, 2, HAND_SIZE),
    discards: [at(deck, 2 * HAND_SIZE)],
    stock: deck.slice(2 * HAND_SIZE + 1),
    taken: [],
    opener,
    drawn: null,
    knocker: null,
  };
}

const withCard = (state: State, seat: Seat, card: Card): State => ({
  ...state,
  phase: "discard",
  hands: state.hands.with(seat, sortHand([...at(state.hands, seat), card])),
  drawn: card,
});

function pass(state: State, seat: Seat): Moved {
  if (state.phase !== "offer") return refuse("cards/not-now");
  const phase = seat === state.dealer ? "draw" : "offer";
  return {
    ok: true,
    state: { ...state, phase, due: [1 - seat], opener: 1 - seat },
    events: [{ type: "passed", seat }],
  };
}

function draw(state: State, seat: Seat): Moved {
  if (state.phase === "offer") return refuse("gin-rummy/take-or-pass");
  const card = at(state.stock, 0);
  return {
    ok: true,
    state: { ...withCard(state, seat, card), stock: state.stock.slice(1) },
    events: [withSecret({ type: "drew", seat }, [seat], { card })],
  };
}

function take(state: State, seat: Seat): Moved {
  if (mustDraw(state)) return refuse("gin-rummy/must-draw");
  const card = lastDiscard(state);
  return {
    ok: true,
    state: { ...withCard(state, seat, card), taken: [...state.taken, state.discards.length - 1] },
    events: [{ type: "took", seat, card }],
  };
}

function discard(before: State, seat: Seat, card: Card, knocks: boolean): Moved {
  if (!at(before.hands, seat).includes(card)) return refuse("cards/not-in-hand");
  if (card === justTaken(before)) return refuse("gin-rummy/just-taken");
  const hand = without(at(before.hands, seat), card);
  const state: State = {
    ...before,
    phase: "draw",
    hands: before.hands.with(seat, hand),
    discards: [...before.discards, card],
    drawn: null,
  };
  const discarded: Event = { type: "discarded", seat, card };
  if (knocks) return knock(state, seat, [discarded]);
  const stalled = state.taken.at(-MOST_TAKES) === before.discards.length - MOST_TAKES;
  const due = stalled || state.stock.length === LAST_CARDS ? [] : [1 - seat];
  return { ok: true, state: { ...state, due }, events: [discarded] };
}

function knock(state: State, seat: Seat, events: Event[]): Moved {
  const deadwood = deadwoodOf(at(state.hands, seat));
  if (deadwood > knockLimit(state)) return refuse("gin-rummy/too-much-deadwood");
  return {
    ok: true,
    state: { ...state, knocker: seat, drawn: null, due: [] },
    events: [...events, { type: "knocked", seat, deadwood }],
  };
}

const isBigGin = (hand: Card[], options: Options): boolean =>
  options.bigGin && deadwoodOf(hand) === 0;

export function play(state: State, seat: Seat, move: HandMove): Moved {
  const hasDrawn = state.phase === "discard";
  switch (move.type) {
    case "pass":
      return pass(state, seat);
    case "draw":
      return hasDrawn ? refuse("gin-rummy/must-discard") : draw(state, seat);
    case "take":
      return hasDrawn ? refuse("gin-rummy/must-discard") : take(state, seat);
    case "bigGin":
      return hasDrawn && isBigGin(at(state.hands, seat), state.options)
        ? knock(state, seat, [])
        : refuse("cards/not-now");
    default:
      return hasDrawn
        ? discard(state, seat, move.card, move.type === "knock")
        : refuse("gin-rummy/draw-first");
  }
}

export const view = (state: State, viewer: Seat | null): View => ({
  ...roundView(state, viewer),
  discards: state.discards,
  taken: state.taken,
  opener: state.opener,
  stock: state.stock.length,
  drawn: viewer === state.due[0] ? state.drawn : null,
  knock: state.knocker === null ? null : { knocker: state.knocker, hands: state.hands },
});

export function legalMoves(view: View): HandMove[] {
  const { phase, hand, options } = view;
  if (phase === "offer") return [{ type: "take" }, { type: "pass" }];
  if (phase === "draw")
    return mustDraw(view) ? [{ type: "draw" }] : [{ type: "draw" }, { type: "take" }];
  const free = hand.filter((card) => card !== justTaken(view));
  const limit = knockLimit(view);
  // A discard takes at most 10 off the deadwood, which spares most hands the search.
  const knocks = deadwoodOf(hand) > limit + 10 ? [] : free;
  return [
    ...(isBigGin(hand, options) ? [{ type: "bigGin" as const }] : []),
    ...knocks
      .filter((card) => deadwoodOf(without(hand, card)) <= limit)
      .map((card) => ({ type: "knock" as const, card })),
    ...free.map((card) => ({ type: "discard" as const, card })),
  ];
}
