import { suitOf } from "../../../cards/cards.ts";
import { at, best } from "../../../lists.ts";
import { pick, type Random } from "../../../random/random.ts";
import type { Bot, Seat } from "../../game.ts";
import { stakesOf } from "../detention.ts";
import { legalMoves, type Move } from "../moves.ts";
import { teamOf } from "../seats.ts";
import { heightOf, playable, suitLed } from "../tricks.ts";
import type { View } from "../types.ts";
import { bidsIn, longestSuit, naturalCall, valueHand } from "./bidding.ts";
import { chooseCard, pricesOf } from "./cardplay.ts";
import { expertCall, expertCard } from "./hard/index.ts";
import { CARDS } from "./holdings.ts";
import { Position } from "./position.ts";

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
const beginnersCard: Choose = ({ hand, played }) => {
  const led = suitLed(played);
  const keenness = (card: View["hand"][number]): number =>
    led === null || suitOf(card) === led ? heightOf(card) : -heightOf(card);
  return { type: "play", card: best(playable(hand, played), keenness) };
};

const sensibleCard: Choose = (view, seat) => {
  const prices = pricesOf(stakesOf(view.detentions), view.contract !== null);
  const code = chooseCard(Position.of(view, seat, view.contract), prices);
  return { type: "play", card: at(CARDS, code) };
};

export const bots = {
  random: (view: View, random: Random): Move => pick(legalMoves(view), random),
  easy: player(beginnersCall, beginnersCard),
  normal: player(naturalCall, sensibleCard),
  hard: player(expertCall, expertCard),
};
