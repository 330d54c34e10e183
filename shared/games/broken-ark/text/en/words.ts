import { type Card, suitOf } from "../../../../cards/cards.ts";
import { typedCard } from "../../../../cards/typed.ts";
import { at } from "../../../../lists.ts";
import { figure, signed } from "../../../../text/figures.ts";
import { cards } from "../../../../text/site/cards.ts";
import type { Names, Words } from "../../../words.ts";
import { bidOf, type Contract, canBeOutbid, tricksNeeded } from "../../auction.ts";
import type { Move, RefusalCode } from "../../moves.ts";
import { matchTotals } from "../../scoring.ts";
import type { ByTeam } from "../../seats.ts";
import { suitLed } from "../../tricks.ts";
import type { Ending, Event, View } from "../../types.ts";
import { describeTable } from "../table.ts";
import { counted, list } from "./phrases.ts";
import { terms } from "./terms.ts";

const the = (card: Card): string => `the ${cards.name(card)}`;
const byTeam = (totals: ByTeam, say = figure): string =>
  totals.map((total, team) => `${terms.teams[team]} ${say(total)}`).join(", ");
const contractBy = (contract: Contract, names: Names): string =>
  `${terms.contract(contract)} by ${at(names, contract.declarer)}`;

function ending({ by, team }: Ending): string {
  if (team === null) return "The match is drawn.";
  const how = { slam: "with a slam", blowout: "by a blowout", lastBoard: "on points" }[by];
  return `${terms.teams[team]} win ${how}.`;
}

function status(view: View, names: Names): string {
  const { seat, due, phase } = view;
  if (view.ending) return ending(view.ending);
  if (seat === null || !due.includes(seat)) {
    const who = list(due.map((each) => at(names, each)));
    if (phase === "scored") return `Waiting for ${who}.`;
    return `${who} is to ${phase === "auction" ? "call" : "play"}.`;
  }
  if (phase === "scored") return `Board ${view.board} is over. Ready for the next?`;
  if (phase === "auction")
    return canBeOutbid(view.contract)
      ? "Your call: bid or pass."
      : "Your call: no higher bid is left.";
  const led = suitLed(view.played);
  if (!led) return "Your lead: play any card.";
  return view.hand.some((card) => suitOf(card) === led)
    ? `Your turn: follow with ${cards.suits[led]}.`
    : `You have no ${cards.suits[led]}: play any card.`;
}

const table = describeTable({
  headings: {
    auction: "Auction",
    detentions: "Detentions",
    players: "Players",
    last: "Last trick",
    open: "This trick",
    hand: "Your hand",
  },
  card: cards.name,
  board: ({ board, options }) => `Board ${board} of ${options.boards}`,
  noBid: "No bid.",
  highest: (bid, bidder) => `Highest bid: ${terms.contract(bid)}, bid by ${bidder}.`,
  contract: (contract, names, tricks) =>
    `${contractBy(contract, names)}: ${tricks} of ${tricksNeeded(contract)} tricks.`,
  facts: ({ dealer, vulnerable, past }, names, standing) => [
    `Dealer: ${at(names, dealer)}. Vulnerable: ${terms.vulnerable[vulnerable]}.`,
    standing,
    `Match: ${byTeam(matchTotals(past))}.`,
  ],
  call(call) {
    const bid = bidOf(call);
    return bid ? terms.bid(bid) : call;
  },
  detained: (card, stake) =>
    card ? `${cards.name(card)} (${terms.effect(card, stake)})` : "a hidden card",
  player: (seat, tricks, score, noted) =>
    `${terms.seats[seat]}, ${counted(tricks, "trick")}, ${signed(score)}${noted.length > 0 ? ` from ${list(noted)}` : ""}`,
});

function move(made: Move): string {
  switch (made.type) {
    case "play":
      return `Play ${the(made.card)}`;
    case "bid":
      return `Bid ${terms.bid(made)}`;
    case "detain":
      return `Detain ${the(made.card)} face ${made.faceUp ? "up" : "down"}`;
    case "flip":
      return `Flip ${the(made.card)}`;
    default:
      return { pass: "Pass", double: "Double", redouble: "Redouble", ready: "Ready" }[made.type];
  }
}

function typed(made: Move): string[] {
  switch (made.type) {
    case "play":
      return typedCard(made.card);
    case "bid":
      return [made.level + made.strain, ...(made.strain === "N" ? [`${made.level}NT`] : [])];
    case "detain":
      return typedCard(made.card).map((card) => `detain ${card}${made.faceUp ? " up" : ""}`);
    case "flip":
      return typedCard(made.card).map((card) => `flip ${card}`);
    default:
      return [{ pass: "p", double: "x", redouble: "xx", ready: "r" }[made.type], made.type];
  }
}

function event(happened: Event, names: Names): string | null {
  const who = "seat" in happened ? at(names, happened.seat) : "";
  switch (happened.type) {
    case "dealt":
      return `${at(names, happened.dealer)} deals board ${happened.board}.`;
    case "bid":
      return `${who} bids ${terms.bid(happened)}.`;
    case "pass":
      return `${who} passes.`;
    case "double":
    case "redouble":
      return `${who} ${happened.type}s.`;
    case "ready":
      return null;
    case "detained":
      return `${who} detains ${happened.card ? `${the(happened.card)} face up` : "a card face down"}.`;
    case "flipped":
      return `${who} flips ${the(happened.card)} face up.`;
    case "settled":
      return happened.contract
        ? `The contract is ${contractBy(happened.contract, names)}.`
        : "The board is passed out, and is played without trumps.";
    case "played":
      return `${who} plays ${the(happened.card)}${happened.unmasked ? ", which was detained" : ""}.`;
    case "won":
      return `${who} wins trick ${happened.trick}.`;
    case "scored":
      return `Board ${happened.board}: ${byTeam(happened.totals, signed)}.`;
    case "ended":
      return ending(happened);
  }
}

const refusals: Record<RefusalCode, string> = {
  "broken-ark/still-bidding": "Cards are played after the auction. Bid or pass.",
  "broken-ark/auction-over": "The auction is over. Play a card.",
  "broken-ark/board-over": "This board is over.",
  "broken-ark/bid-too-low": "A bid must beat the last: a higher level, or a higher strain.",
  "broken-ark/nothing-to-double": "You can double only an opponent’s bid that is not yet doubled.",
  "broken-ark/nothing-to-redouble": "You can redouble only your own team’s doubled bid.",
  "broken-ark/not-in-hand": "That card is not in your hand.",
  "broken-ark/already-detained": "That card is already detained.",
  "broken-ark/nothing-to-flip": "You can flip only a card that you detained face down.",
  "broken-ark/follow-suit": "You must follow the suit that was led.",
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  group: (made) => (made.type === "bid" ? `Level ${made.level}` : ""),
  typed,
  event,
  cost: (amount) => `about ${counted(Math.max(1, Math.round(amount / 10)) * 10, "point")}`,
  refusals,
};
