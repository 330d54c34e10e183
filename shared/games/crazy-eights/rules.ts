/** One hand of Crazy Eights: match the pile or draw, until someone has no cards. */
import { type Card, DECK, RANKS, rankOf, SUITS, type Suit, suitOf } from "#shared/cards/cards.ts";
import { withSecret } from "#shared/games/events.ts";
import type { Seat } from "#shared/games/game.ts";
import { dealHands, sortHand, without } from "#shared/kit/hands.ts";
import {
  leadersOf,
  leftOf,
  type Played,
  type Ready,
  roundView,
  type Score,
  type Series,
  totalsOf,
} from "#shared/kit/rounds.ts";
import { at, sum } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import type { Event, Move, Options, Pile, State, View } from "./types.ts";

export type HandMove = Exclude<Move, Ready>;
type Moved = Played<State, Event>;

export const isEight = (card: Card): boolean => rankOf(card) === "8";

export const countOf = (card: Card): number =>
  isEight(card) ? 50 : Math.min(10, RANKS.indexOf(rankOf(card)) + 1);

export const packFor = (seats: number): readonly Card[] => (seats < 6 ? DECK : [...DECK, ...DECK]);

export const topOf = ({ pile }: Pile): Card => at(pile, pile.length - 1);

export type Effect = "drawTwo" | "skip" | "reverse" | null;

export function effectOf(card: Card, { options, seats }: Series<Options>): Effect {
  const rank = options.specials ? rankOf(card) : null;
  if (rank === "A") return seats === 2 ? "skip" : "reverse";
  return rank === "2" ? "drawTwo" : rank === "Q" ? "skip" : null;
}

/** Why the seat that is due may not play a card that it holds, if it may not. */
export function objection(card: Card, table: State | View) {
  if (table.phase === "drawn" && card !== table.drawn) return "crazy-eights/only-drawn";
  if (table.debt > 0) {
    if (!table.options.stacking) return "crazy-eights/must-draw";
    return rankOf(card) === "2" ? null : "crazy-eights/two-or-draw";
  }
  const fits = suitOf(card) === table.suit || rankOf(card) === rankOf(topOf(table));
  return fits || isEight(card) ? null : "crazy-eights/no-match";
}

export function deal(series: Series<Options>, random: Random): State {
  const { seats, dealer } = series;
  const size = seats === 2 ? 7 : 5;
  const deck = shuffle(packFor(seats), random);
  const rest = deck.slice(seats * size);
  const starter = rest.findIndex((card) => !isEight(card) && !effectOf(card, series));
  const hands = dealHands(deck, seats, size);
  return {
    ...series,
    phase: "play",
    due: [leftOf(dealer, seats)],
    hands,
    pile: rest.slice(0, starter + 1),
    stock: rest.slice(starter + 1),
    suit: suitOf(at(rest, starter)),
    direction: 1,
    debt: 0,
    drewOn: hands.map(() => ""),
    drawn: null,
    passes: 0,
  };
}

const nextTo = (seat: Seat, { seats, direction }: State): Seat =>
  leftOf(seat, seats, seats + direction);

const turnAfter = (seat: Seat, state: State): State => ({
  ...state,
  phase: "play",
  due: [nextTo(seat, state)],
  drawn: null,
});

function playCard(before: State, seat: Seat, card: Card, named?: Suit): Moved {
  const hand = without(at(before.hands, seat), card);
  const effect = hand.length > 0 ? effectOf(card, before) : null;
  const drewOn = at(before.drewOn, seat);
  const shown = before.phase === "play" && !isEight(card) ? suitOf(card) : "";
  const state: State = {
    ...before,
    hands: before.hands.with(seat, hand),
    pile: [...before.pile, card],
    suit: named ?? suitOf(card),
    direction: (effect === "reverse") === before.direction > 0 ? -1 : 1,
    debt: effect === "drawTwo" ? before.debt + 2 : 0,
    drewOn: before.drewOn.with(seat, drewOn.replace(shown, "")),
    passes: 0,
  };
  const events: Event[] = [{ type: "played", seat, card, ...(named && { suit: named }) }];
  if (hand.length === 0) return { state: { ...state, drawn: null, due: [] }, events };
  const last = effect === "skip" ? nextTo(seat, state) : seat;
  if (effect === "skip") events.push({ type: "skipped", seat: last });
  if (effect === "reverse") events.push({ type: "reversed" });
  if (hand.length === 1) events.push({ type: "lastCard", seat });
  return { state: turnAfter(last, state), events };
}

function draw(before: State, seat: Seat, random: Random): Moved {
  const { debt, options, suit } = before;
  let { stock, pile } = before;
  const cards: Card[] = [];
  const events: Event[] = [];
  const wantsMore = (last?: Card): boolean =>
    !last ||
    cards.length < debt ||
    (debt === 0 && options.drawUntilPlayable && objection(last, before) !== null);
  while (wantsMore(cards.at(-1)) && stock.length + pile.length > 1) {
    if (stock.length === 0) {
      [stock, pile] = [shuffle(pile.slice(0, -1), random), pile.slice(-1)];
      events.push({ type: "reshuffled" });
    }
    cards.push(at(stock, 0));
    stock = stock.slice(1);
  }
  events.push(withSecret({ type: "drew", seat, count: cards.length }, [seat], { cards }));
  // Several new cards may well fill a suit that was missing.
  const still = cards.length > 1 ? "" : at(before.drewOn, seat).replace(suit, "");
  const state: State = {
    ...before,
    hands: before.hands.with(seat, sortHand([...at(before.hands, seat), ...cards])),
    stock,
    pile,
    debt: 0,
    drewOn: before.drewOn.with(seat, debt > 0 ? still : still + suit),
    passes: 0,
  };
  if (debt > 0) return { state: turnAfter(seat, state), events };
  return { state: { ...state, phase: "drawn", drawn: at(cards, cards.length - 1) }, events };
}

function pass(before: State, seat: Seat): Moved {
  const passes = before.phase === "drawn" ? 0 : before.passes + 1;
  const state = turnAfter(seat, { ...before, passes });
  return {
    state: passes === state.seats ? { ...state, due: [] } : state,
    events: [{ type: "passed", seat }],
  };
}

const mayDraw = ({ phase, pile }: State | View, stock: number): boolean =>
  phase === "play" && stock + pile.length > 1;

export function play(state: State, seat: Seat, move: HandMove, random: Random): Result<Moved> {
  const drawing = mayDraw(state, state.stock.length);
  if (move.type === "draw")
    return drawing ? { ok: true, ...draw(state, seat, random) } : refuse("crazy-eights/no-draw");
  if (move.type === "pass")
    return drawing ? refuse("crazy-eights/draw-first") : { ok: true, ...pass(state, seat) };
  const { card, suit } = move;
  const hand = at(state.hands, seat);
  const code = hand.includes(card) ? objection(card, state) : "cards/not-in-hand";
  if (code) return refuse(code);
  if (suit ? !isEight(card) : isEight(card) && hand.length > 1)
    return refuse("crazy-eights/name-suit");
  return { ok: true, ...playCard(state, seat, card, suit) };
}

export const view = (state: State, viewer: Seat | null): View => ({
  ...roundView(state, viewer),
  pile: state.pile,
  suit: state.suit,
  direction: state.direction,
  debt: state.debt,
  drewOn: state.drewOn,
  stock: state.stock.length,
  drawn: viewer === state.due[0] ? state.drawn : null,
  left: state.past.length === state.round ? state.hands : null,
});

export const legalMoves = (view: View): HandMove[] => [
  ...[...new Set(view.hand)]
    .filter((card) => !objection(card, view))
    .flatMap((card): HandMove[] =>
      isEight(card) && view.hand.length > 1
        ? SUITS.map((suit) => ({ type: "play", card, suit }))
        : [{ type: "play", card }],
    ),
  { type: mayDraw(view, view.stock) ? "draw" : "pass" },
];

export const scoreHand = ({ hands }: State): Score => ({
  scores: hands.map((hand) => sum(hand.map(countOf))),
});

export const winners = (series: Series<Options>): Seat[] | null =>
  series.past.length === series.options.hands ? leadersOf(totalsOf(series), "low") : null;
