import { parseCards, typedCard } from "#shared/cards/typed.ts";
import type { Names, Passage, Words } from "#shared/games/words.ts";
import { without } from "#shared/kit/hands.ts";
import {
  cardList,
  kitRefusals,
  passage,
  roundStatus,
  sayCost,
  sayEvent,
  sayMove,
  scorePassage,
  typedMove,
} from "#shared/kit/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { type Arrangement, arrange, countOf, deadwoodOf } from "../melds.ts";
import { knockLimit, lastDiscard, legalMoves, pileOf } from "../rules.ts";
import { showdownOf } from "../scoring.ts";
import type { Ending, Event, Knock, Move, View } from "../types.ts";
import { why } from "./reasons.ts";

export const sayEnding = (by: Ending): string =>
  t(
    "{by, select, knock {Knock} undercut {Undercut} gin {Gin} bigGin {Big gin} other {Void hand}}",
    { by },
  );

function prompt(view: View): string {
  const card = cards.name(lastDiscard(view));
  const moves = legalMoves(view);
  if (view.phase === "offer") return t("Take the {card}, or pass.", { card });
  if (view.phase === "draw")
    return moves.length === 1
      ? t("Draw from the stock.")
      : t("Draw from the stock, or take the {card}.", { card });
  return moves.some(({ type }) => type === "knock")
    ? t("You can knock: choose your discard.")
    : t("Discard a card.");
}

const arrangedLines = ({ melds, deadwood }: Arrangement): string[] => [
  ...melds.map((meld) => t("Meld: {cards}", { cards: cardList(meld) })),
  deadwood.length > 0
    ? t("Deadwood {count}: {cards}", { count: countOf(deadwood), cards: cardList(deadwood) })
    : t("No deadwood"),
];

function knockPassages(knock: Knock, names: Names): Passage[] {
  const { knocker, attack, defence } = showdownOf(knock);
  const laid = defence.layoffs.flat();
  return [
    ...passage(t("{name} knocked", { name: at(names, knocker) }), arrangedLines(attack)),
    ...passage(t("{name} defended", { name: at(names, 1 - knocker) }), [
      ...(laid.length > 0 ? [t("Laid off: {cards}", { cards: cardList(laid) })] : []),
      ...arrangedLines(defence),
    ]),
  ];
}

function tableLines(view: View): string[] {
  const top = pileOf(view).at(-1);
  const limit = knockLimit(view);
  return [
    t("Stock: {count, plural, one {# card} other {# cards}}", { count: view.stock }),
    top ? t("Top discard: {card}", { card: cards.name(top) }) : t("No discards"),
    limit > 0 ? t("Knock with {limit} or less", { limit }) : t("Only gin ends this hand"),
  ];
}

function move(made: Move, view: View): string {
  switch (made.type) {
    case "draw":
      return t("Draw from the stock");
    case "take":
      return t("Take the {card}", { card: cards.name(lastDiscard(view)) });
    case "pass":
      return t("Pass");
    case "discard":
      return t("Discard the {card}", { card: cards.name(made.card) });
    case "knock":
      return t("{deadwood, plural, =0 {Go gin} other {Knock with #}}, discarding the {card}", {
        deadwood: deadwoodOf(without(view.hand, made.card)),
        card: cards.name(made.card),
      });
    case "bigGin":
      return t("Big gin");
    case "ready":
      return sayMove(made);
  }
}

function typed(made: Move): string[] {
  if (made.type === "ready") return typedMove(made);
  if (made.type === "discard") return typedCard(made.card);
  if (made.type === "knock") return typedCard(made.card).map((card) => `knock ${card}`);
  return made.type === "bigGin" ? ["gin", "big gin"] : [made.type.charAt(0), made.type];
}

/** Any discard or knock, so that the rules can say what is wrong with it. */
function parse(input: string): Move | null {
  const typed = input.replace(/^\s*knock/i, "");
  const [card, another] = parseCards(typed) ?? [];
  return card && !another ? { type: typed === input ? "discard" : "knock", card } : null;
}

function event(happened: Event, names: Names): string | null {
  const name = "seat" in happened ? at(names, happened.seat) : "";
  const card = "card" in happened && happened.card ? cards.name(happened.card) : "";
  switch (happened.type) {
    case "passed":
      return t("{name} passes.", { name });
    case "drew":
      return card
        ? t("{name} draws the {card}.", { name, card })
        : t("{name} draws from the stock.", { name });
    case "took":
      return t("{name} takes the {card}.", { name, card });
    case "discarded":
      return t("{name} discards the {card}.", { name, card });
    case "knocked":
      return t("{name} {deadwood, plural, =0 {has gin!} other {knocks with #.}}", {
        name,
        deadwood: happened.deadwood,
      });
    case "scored": {
      const scores = sayEvent(happened, names) ?? "";
      if (happened.by === "void") return t("Nobody knocked, so the hand is void.");
      return happened.by === "undercut" ? t("Undercut! {scores}", { scores }) : scores;
    }
    default:
      return sayEvent(happened, names);
  }
}

const words: Words<View, Move, Event> = {
  status: (view, names) => roundStatus(view, names) ?? prompt(view),
  table: (view, names) => [
    ...scorePassage(view, names, (seat) =>
      t("{count, plural, one {# card} other {# cards}}", { count: at(view.held, seat) }),
    ),
    ...(view.knock
      ? knockPassages(view.knock, names)
      : [
          ...passage(t("On the table"), tableLines(view)),
          ...passage(t("Your hand"), view.seat === null ? [] : arrangedLines(arrange(view.hand))),
        ]),
  ],
  move,
  typed,
  parse,
  event,
  why,
  cost: sayCost,
  refusals: {
    ...kitRefusals(),
    "gin-rummy/take-or-pass": t("First take the upturned card, or pass."),
    "gin-rummy/must-draw": t("You have both passed that card: draw from the stock."),
    "gin-rummy/draw-first": t("Draw a card before you discard."),
    "gin-rummy/must-discard": t("You have drawn already: now discard."),
    "gin-rummy/just-taken": t("The card that you have just taken cannot go straight back."),
    "gin-rummy/too-much-deadwood": t("That leaves too much deadwood to knock."),
  },
};

export default { words };
