import { suitOf } from "#shared/cards/cards.ts";
import type { Bot, Seat } from "#shared/games/game.ts";
import { CARDS } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { heightOf } from "#shared/kit/hands.ts";
import { suitLed } from "#shared/kit/tricks.ts";
import { at, best } from "#shared/lists.ts";
import { pick, type Random } from "#shared/random/random.ts";
import { stakesOf } from "../detention.ts";
import { legalMoves, type Move } from "../moves.ts";
import { teamOf } from "../seats.ts";
import { playOf, tricks } from "../tricks.ts";
import type { View } from "../types.ts";
import { bidsIn, longestSuit, naturalCall, valueHand } from "./bidding.ts";
import { chooseCard, pricesOf } from "./cardplay.ts";
import { expertCall, expertCard } from "./hard/index.ts";

type Choose = (view: View, seat: Seat, random: Random) => Move;

const player =
  (call: Choose, card: Choose): Bot<View, Move> =>
  (view, random) => {
    if (view.seat === null || view.phase === "scored") return { type: "ready" };
    return (view.phase === "auction" ? call : card)(view, view.seat, random);
  };

/** A beginner names their longest suit on a good hand, and never listens to partner. */
const beginnersCall: Choose = (view, seat) => {
  const hand = valueHand(view);
  const [bid] = bidsIn(longestSuit(hand), view.contract);
  const ours = view.contract && teamOf(view.contract.declarer) === teamOf(seat);
  const keen = bid && !ours && hand.points >= 9 + 3 * bid.level;
  return keen ? { type: "bid", ...bid } : { type: "pass" };
};

/** A beginner plays high to win tricks, whatever is in them. */
const beginnersCard: Choose = (view) => {
  const play = playOf(view);
  const led = suitLed(play);
  const keenness = (card: View["hand"][number]): number =>
    led === null || suitOf(card) === led ? heightOf(card) : -heightOf(card);
  return { type: "play", card: best(tricks.playable(view.hand, play), keenness) };
};

const sensibleCard: Choose = (view, seat) => {
  const prices = pricesOf(stakesOf(view.detentions), view.contract !== null);
  const code = chooseCard(Position.of(playOf(view), seat, view.hand), prices);
  return { type: "play", card: at(CARDS, code) };
};

export const bots = {
  random: (view: View, random: Random): Move =>
    pick(
      legalMoves(view).filter(({ type }) => type !== "claim"),
      random,
    ),
  easy: player(beginnersCall, beginnersCard),
  normal: player(naturalCall, sensibleCard),
  hard: player(expertCall, expertCard),
};
