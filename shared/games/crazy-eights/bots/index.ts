import { suitOf } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import { CARDS, codeOf, numberOf } from "#shared/kit/bots/holdings.ts";
import { at, best } from "#shared/lists.ts";
import { pick, type Random, shuffle } from "#shared/random/random.ts";
import { type HandMove, legalMoves, packFor } from "../rules.ts";
import type { Move, View } from "../types.ts";
import { isWild, NONE, Playout } from "./playout.ts";

/** `hard` stops guessing deals after this many turns in all, or this many deals. */
const EFFORT = { turns: 24_000, deals: 400 };
/** In points. It keeps the noise of a few hundred deals from overruling the rule of thumb. */
const TRUST = 0.5;

/** The cards that are neither the viewer's nor in the pile. */
function unseenBy({ seats, hand, pile }: View): number[] {
  const unseen = packFor(seats).map(codeOf);
  for (const card of [...hand, ...pile]) unseen.splice(unseen.indexOf(codeOf(card)), 1);
  return unseen;
}

/** Deals the unseen cards. A seat that drew on a suit gets no eight and none of it, while others last. */
function guess(view: View, unseen: number[], random: Random) {
  const stock = shuffle(unseen, random);
  const hands = view.held.map((count, seat) => {
    if (seat === view.seat) return view.hand.map(codeOf);
    const drewOn = at(view.drewOn, seat);
    const isLikely = (code: number): boolean =>
      drewOn === "" || !(isWild(code) || drewOn.includes(suitOf(at(CARDS, code))));
    const hand: number[] = [];
    while (hand.length < count) {
      // Taking a card from the middle, not the end, leaves the rest in a fair order.
      let place = random.below(stock.length);
      for (let tries = 0; tries < 4 && !isLikely(at(stock, place)); tries++)
        place = random.below(stock.length);
      hand.push(at(stock, place));
      stock[place] = at(stock, stock.length - 1);
      stock.pop();
    }
    return hand;
  });
  const reshuffled = stock.length < 12 ? shuffle(view.pile.slice(0, -1).map(codeOf), random) : [];
  return { hands, stock: [...reshuffled, ...stock] };
}

function make(playout: Playout, move: HandMove): void {
  if (move.type === "play") playout.play(codeOf(move.card), move.suit ? numberOf(move.suit) : NONE);
  else playout[move.type]();
}

/** It needs only to know how many cards the others hold, so any guess at them will do. */
function normal(view: View, random: Random): HandMove {
  const playout = new Playout(view);
  const { hands, stock } = guess(view, unseenBy(view), random);
  playout.reset(hands, stock);
  const card = view.drawn ?? CARDS[playout.choose()];
  const longest = playout.longestSuit();
  return best(legalMoves(view), (move) => {
    if (move.type !== "play") return 0;
    return move.card !== card ? -1 : move.suit && numberOf(move.suit) === longest ? 2 : 1;
  });
}

/** A beginner plays any card that fits, eights as soon as any, and names a suit by whim. */
function easy(view: View, random: Random): Move {
  const moves = legalMoves(view);
  const plays = moves.filter(({ type }) => type === "play");
  return pick(plays.length > 0 ? plays : moves, random);
}

/** Each move is played out on the same guessed deals. */
export function rate(view: View, random: Random): RatedMove<Move>[] {
  const usual = JSON.stringify(normal(view, random));
  const rated = legalMoves(view).map((move) => ({ move, value: 0 }));
  const unseen = unseenBy(view);
  const playout = new Playout(view);
  let deals = 0;
  for (let turns = 0; turns < EFFORT.turns && deals < EFFORT.deals; deals++) {
    const { hands, stock } = guess(view, unseen, random);
    turns += unseen.length / 4;
    for (const each of rated) {
      playout.reset(hands, stock);
      make(playout, each.move);
      turns += playout.finish();
      each.value += playout.leadOf(view.seat ?? 0);
    }
  }
  return rated.map(({ move, value }) => ({
    move,
    value: value / deals + (JSON.stringify(move) === usual ? TRUST : 0),
  }));
}

export const bots = { easy, normal };
