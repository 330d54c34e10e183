import { typedCard } from "#shared/cards/typed.ts";
import type { Names, Words } from "#shared/games/words.ts";
import { namesOf } from "#shared/games/words.ts";
import {
  kitRefusals,
  parsePlay,
  sayCost,
  sayEvent,
  sayMove,
  trickStatus,
  typedMove,
} from "#shared/kit/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { inBrief } from "#shared/text/prose.ts";
import { cards } from "#shared/text/site/cards.ts";
import { canBeOutbid } from "../auction.ts";
import type { Move, RefusalCode } from "../moves.ts";
import { playOf, tricks } from "../tricks.ts";
import type { Ending, Event, View } from "../types.ts";
import { why } from "./reasons.ts";
import { table } from "./table.ts";
import { terms } from "./terms.ts";

const ending = ({ by, team }: Ending, names: Names): string =>
  team === null
    ? t("The match is drawn.")
    : t("{team} win {by, select, slam {with a slam} blowout {by a blowout} other {on points}}.", {
        team: terms.team(team, names),
        by,
      });

function status(view: View, names: Names): string {
  const { seat, due, phase, hand, board } = view;
  if (view.ending) return ending(view.ending, names);
  if (seat === null || !due.includes(seat)) {
    if (phase === "scored")
      return t("Waiting for {names, list}.", { names: inBrief(namesOf(due, names)) });
    const name = at(names, at(due, 0));
    return phase === "auction"
      ? t("{name} is to call.", { name })
      : t("{name} is to play.", { name });
  }
  if (phase === "scored") return t("Board {board} is over. Ready for the next?", { board });
  if (phase === "play") return trickStatus(hand, tricks.playable(hand, playOf(view)), playOf(view));
  return canBeOutbid(view.contract)
    ? t("Your call: bid or pass.")
    : t("Your call: no higher bid is left.");
}

function move(made: Move): string {
  const card = "card" in made ? cards.name(made.card) : "";
  switch (made.type) {
    case "bid":
      return t("Bid {bid}", { bid: terms.bid(made) });
    case "detain":
      return made.faceUp
        ? t("Detain the {card} face up", { card })
        : t("Detain the {card} face down", { card });
    case "flip":
      return t("Flip the {card}", { card });
    case "pass":
      return t("Pass");
    case "double":
      return t("Double");
    case "redouble":
      return t("Redouble");
    default:
      return sayMove(made);
  }
}

function typed(made: Move): string[] {
  switch (made.type) {
    case "bid":
      return [made.level + made.strain, ...(made.strain === "N" ? [`${made.level}NT`] : [])];
    case "detain":
      return typedCard(made.card).map((card) => `detain ${card}${made.faceUp ? " up" : ""}`);
    case "flip":
      return typedCard(made.card).map((card) => `flip ${card}`);
    case "pass":
    case "double":
    case "redouble":
      return [{ pass: "p", double: "x", redouble: "xx" }[made.type], made.type];
    default:
      return typedMove(made);
  }
}

function event(happened: Event, names: Names): string | null {
  const name = "seat" in happened ? at(names, happened.seat) : "";
  const card = "card" in happened && happened.card ? cards.name(happened.card) : "";
  switch (happened.type) {
    case "dealt":
      return t("{name} deals board {board}.", {
        name: at(names, happened.dealer),
        board: happened.board,
      });
    case "bid":
      return t("{name} bids {bid}.", { name, bid: terms.bid(happened) });
    case "pass":
      return t("{name} passes.", { name });
    case "double":
      return t("{name} doubles.", { name });
    case "redouble":
      return t("{name} redoubles.", { name });
    case "ready":
      return null;
    case "detained":
      return card
        ? t("{name} detains the {card} face up.", { name, card })
        : t("{name} detains a card face down.", { name });
    case "flipped":
      return t("{name} flips the {card} face up.", { name, card });
    case "settled":
      return happened.contract
        ? t("The contract is {contract} by {name}.", {
            contract: terms.contract(happened.contract),
            name: at(names, happened.contract.declarer),
          })
        : t("The board is passed out, and is played without trumps.");
    case "scored":
      return t("Board {board}: {first} {northSouth, signed}, {second} {eastWest, signed}.", {
        first: terms.team(0, names),
        second: terms.team(1, names),
        board: happened.board,
        northSouth: happened.totals[0],
        eastWest: happened.totals[1],
      });
    case "ended":
      return ending(happened, names);
    default:
      return "unmasked" in happened
        ? t("{name} plays the {card}, which was detained.", { name, card })
        : sayEvent(happened, names);
  }
}

const refusals: Record<RefusalCode, string> = {
  "broken-ark/still-bidding": t("Cards are played after the auction. Bid or pass."),
  "broken-ark/auction-over": t("The auction is over. Play a card."),
  "broken-ark/board-over": t("This board is over."),
  "broken-ark/bid-too-low": t("A bid must beat the last: a higher level, or a higher strain."),
  "broken-ark/nothing-to-double": t(
    "You can double only an opponent’s bid that is not yet doubled.",
  ),
  "broken-ark/nothing-to-redouble": t("You can redouble only your own team’s doubled bid."),
  "broken-ark/not-in-hand": t("That card is not in your hand."),
  "broken-ark/already-detained": t("That card is already detained."),
  "broken-ark/nothing-to-flip": t("You can flip only a card that you detained face down."),
  "broken-ark/follow-suit": t("You must follow the suit that was led."),
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  group: (made) => (made.type === "bid" ? t("Level {level}", { level: made.level }) : ""),
  typed,
  event,
  why,
  parse: parsePlay,
  cost: (amount) => sayCost(Math.max(1, Math.round(amount / 10)) * 10),
  refusals: { ...kitRefusals(), ...refusals },
};
