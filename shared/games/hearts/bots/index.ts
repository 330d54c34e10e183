import { type Card, DECK, suitOf } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import { movesOf } from "#shared/games/choice.ts";
import type { Seat } from "#shared/games/game.ts";
import {
  CARDS,
  codeOf,
  type Holdings,
  holdingsOf,
  holds,
  read,
  toggle,
  WHOLE_SUIT,
} from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { rateCards, rateMoves, type Sampling } from "#shared/kit/bots/sampling.ts";
import { heightOf, sortHand } from "#shared/kit/hands.ts";
import { suitLed } from "#shared/kit/tricks.ts";
import { at, best, range } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { PASSED, receiverOf, tricks } from "../rules.ts";
import { JACK_OF_DIAMONDS, MOON, penaltyOf } from "../scoring.ts";
import type { Move, View } from "../types.ts";
import { JACK, mostDangerous, NOTHING, policyFor, TWO } from "./policy.ts";

const EFFORT = { cards: 30_000, deals: 300 };
/** `hard` tries every pass from this many of its most dangerous cards. */
const SHORTLIST = 6;

const WHOLE_DECK = new Int32Array(4).fill(WHOLE_SUIT);
const PENALTIES = new Int32Array(64);
for (const card of DECK) PENALTIES[codeOf(card)] = penaltyOf(card);
const WITH_JACK = PENALTIES.with(JACK, JACK_OF_DIAMONDS);

const passOf = (cards: Card[]) => ({ type: "pass" as const, cards: sortHand(cards) });

/** Takes out a seat's most dangerous card. */
function shed(hands: Holdings, seat: Seat): number {
  const code = mostDangerous(hands, seat, WHOLE_DECK, NOTHING);
  toggle(hands, seat, code);
  return code;
}

function dangerous(hand: Card[], count: number): Card[] {
  const holdings = holdingsOf(hand);
  return range(count).map(() => at(CARDS, shed(holdings, 0)));
}

function positionOf(view: View, seat: Seat): Position {
  const worth = view.options.jackOfDiamonds ? WITH_JACK : PENALTIES;
  const position = Position.of(view, seat, view.hand, worth);
  position.give(receiverOf(seat, view), view.passed);
  return position;
}

/** The points that the others take on average, less the seat's own. */
function leadOf({ points, played, winners, worth }: Position, seat: Seat): number {
  const prize = read(worth, JACK);
  const jackTaker = prize ? read(winners, played.indexOf(JACK) >> 2) : -1;
  let own = read(points, seat);
  let total = MOON + prize;
  for (let each = 0; each < 4; each++) {
    if (read(points, each) - (each === jackTaker ? prize : 0) < MOON) continue;
    own += each === seat ? -MOON : MOON;
    total += 2 * MOON;
  }
  return (total - own) / 3 - own;
}

/** Each pass is tried against the others' passes by rule of thumb. */
function ratePasses(view: View, seat: Seat, random: Random, sampling: Sampling): RatedMove<Move>[] {
  const receivers = range(4).map((each) => receiverOf(each, view));
  const passes = new Int32Array(4 * PASSED);
  const exchange = (position: Position, { cards }: { cards: Card[] }): void => {
    const { hands } = position;
    for (let index = 0; index < passes.length; index++) {
      const giver = index & 3;
      passes[index] = giver === seat ? codeOf(at(cards, index >> 2)) : shed(hands, giver);
      if (giver === seat) toggle(hands, seat, read(passes, index));
    }
    for (let index = 0; index < passes.length; index++)
      toggle(hands, at(receivers, index & 3), read(passes, index));
    while (!holds(hands, position.due, TWO)) position.due++;
  };
  const moves = movesOf({ from: dangerous(view.hand, SHORTLIST), count: PASSED, move: passOf });
  return rateMoves(moves, exchange, random, sampling);
}

export function rate(view: View, random: Random): RatedMove<Move>[] {
  const seat = view.seat ?? 0;
  const sampling: Sampling = {
    start: positionOf(view, seat),
    policy: policyFor(view.options),
    value: (finished) => leadOf(finished, seat),
    effort: EFFORT,
  };
  return view.phase === "pass"
    ? ratePasses(view, seat, random, sampling)
    : rateCards(tricks.playable(view.hand, view), random, sampling);
}

/** A beginner passes their highest cards, always plays low, and throws high. */
function easy(view: View): Move {
  const { hand, phase } = view;
  if (phase === "pass")
    return passOf(hand.toSorted((a, b) => heightOf(b) - heightOf(a)).slice(0, PASSED));
  const led = suitLed(view);
  const keenness = (card: Card) =>
    led === null || suitOf(card) === led ? -heightOf(card) : heightOf(card);
  return { type: "play", card: best(tricks.playable(hand, view), keenness) };
}

function normal(view: View): Move {
  if (view.phase === "pass") return passOf(dangerous(view.hand, PASSED));
  return {
    type: "play",
    card: at(CARDS, policyFor(view.options)(positionOf(view, view.seat ?? 0))),
  };
}

export const bots = { easy, normal };
