import type { Names, Words } from "#shared/games/words.ts";
import {
  cardList,
  handPassage,
  kitRefusals,
  parsePlay,
  passage,
  roundStatus,
  sayCost,
  sayEvent,
  sayMove,
  scorePassage,
  trickPassages,
  trickStatus,
  typedMove,
} from "#shared/kit/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { heartsBroken, receiverOf, tricks } from "../rules.ts";
import { scoreHand } from "../scoring.ts";
import type { Event, Move, View } from "../types.ts";
import { why } from "./reasons.ts";

function prompt(view: View, names: Names): string {
  if (view.phase === "pass")
    return t("Pass three cards to {name}.", { name: at(names, receiverOf(view.seat ?? 0, view)) });
  if (view.played.length === 0) return t("Lead the 2 of clubs.");
  return trickStatus(view.hand, tricks.playable(view.hand, view), view);
}

function facts(view: View): string[] {
  const { passed, received } = view;
  return [
    ...(passed.length > 0 ? [t("You passed the {cards}.", { cards: cardList(passed) })] : []),
    ...(received.length > 0
      ? [t("You were given the {cards}.", { cards: cardList(received) })]
      : []),
    heartsBroken(view) ? t("Hearts may be led.") : t("Hearts may not be led yet."),
  ];
}

function event(happened: Event, names: Names): string | null {
  if (happened.type === "passed") {
    const [name, to] = [at(names, happened.seat), at(names, happened.to)];
    return happened.cards
      ? t("{name} passes the {cards} to {to}.", { name, to, cards: cardList(happened.cards) })
      : t("{name} passes three cards to {to}.", { name, to });
  }
  if (happened.type === "received") {
    const { seat, cards } = happened;
    return cards
      ? t("{name} is given the {cards}.", { name: at(names, seat), cards: cardList(cards) })
      : null;
  }
  const said = sayEvent(happened, names);
  return said && happened.type === "scored" && happened.moon !== undefined
    ? t("{name} shoots the moon! {scores}", { name: at(names, happened.moon), scores: said })
    : said;
}

const words: Words<View, Move, Event> = {
  status: (view, names) => roundStatus(view, names) ?? prompt(view, names),
  table(view, names) {
    const { scores } = scoreHand(view);
    return [
      ...scorePassage(view, names, (seat) =>
        t("{points, figure} this hand", { points: at(scores, seat) }),
      ),
      ...passage(t("So far"), view.phase === "play" ? facts(view) : []),
      ...trickPassages(view, names),
      ...handPassage(view.hand),
    ];
  },
  move: (move) =>
    move.type === "pass" ? t("Pass the {cards}", { cards: cardList(move.cards) }) : sayMove(move),
  typed: (move) => (move.type === "pass" ? [move.cards.join(" ")] : typedMove(move)),
  event,
  why,
  parse: parsePlay,
  cost: sayCost,
  refusals: {
    ...kitRefusals(),
    "hearts/pass-three": t("First choose three different cards from your hand to pass."),
    "hearts/two-of-clubs": t("The 2 of clubs leads the first trick."),
    "hearts/first-trick": t("No heart or queen of spades may go on the first trick."),
    "hearts/unbroken": t("You may not lead a heart until one has been played."),
  },
};

export default { words };
