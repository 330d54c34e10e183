import { rankOf } from "#shared/cards/cards.ts";
import { typedCard } from "#shared/cards/typed.ts";
import type { Names, Words } from "#shared/games/words.ts";
import {
  bySeat,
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
  typedMove,
} from "#shared/kit/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { isEight, legalMoves, topOf } from "../rules.ts";
import type { Event, Move, View } from "../types.ts";
import { why } from "./reasons.ts";

export function sayWhatFits(view: View): string {
  const [suit, top] = [cards.suits[view.suit], topOf(view)];
  return isEight(top)
    ? t("Play {suit} or an eight.", { suit })
    : t("Play {suit}, another {rank} or an eight.", { suit, rank: cards.ranks[rankOf(top)] });
}

function prompt(view: View): string {
  const { debt, drawn } = view;
  const moves = legalMoves(view);
  const stuck = moves.length === 1;
  if (drawn) {
    const card = cards.name(drawn);
    return stuck
      ? t("The {card} does not fit: pass.", { card })
      : t("Play the {card}, or pass.", { card });
  }
  if (debt > 0)
    return stuck ? t("Draw {debt} cards.", { debt }) : t("Play a two, or draw {debt}.", { debt });
  if (!stuck) return sayWhatFits(view);
  return at(moves, 0).type === "draw"
    ? t("Nothing fits: draw from the stock.")
    : t("Nothing fits, and the stock is empty: pass.");
}

const tableLines = (view: View): string[] => [
  t("Top card: {card}", { card: cards.name(topOf(view)) }),
  t("Suit to follow: {suit}", { suit: cards.suits[view.suit] }),
  t("Stock: {count, plural, one {# card} other {# cards}}", { count: view.stock }),
  ...(view.seats > 2
    ? [view.direction > 0 ? t("Play goes clockwise") : t("Play goes anticlockwise")]
    : []),
  ...(view.debt > 0 ? [t("{debt} cards are owed", { debt: view.debt })] : []),
];

function move(made: Move, view: View): string {
  if (made.type === "pass") return t("Pass");
  if (made.type === "draw")
    return view.debt > 0 ? t("Draw {debt} cards", { debt: view.debt }) : t("Draw from the stock");
  return made.type === "play" && made.suit
    ? t("Play the {card} and name {suit}", {
        card: cards.name(made.card),
        suit: cards.suits[made.suit],
      })
    : sayMove(made);
}

function typed(made: Move): string[] {
  if (made.type === "ready") return typedMove(made);
  if (made.type !== "play") return [made.type.charAt(0), made.type];
  const { card, suit } = made;
  return suit ? [`${card} ${suit}`, `${card} ${cards.suits[suit]}`] : typedCard(card);
}

function event(happened: Event, names: Names): string | null {
  const name = "seat" in happened ? at(names, happened.seat) : "";
  switch (happened.type) {
    case "played":
      return happened.suit
        ? t("{name} plays the {card} and names {suit}.", {
            name,
            card: cards.name(happened.card),
            suit: cards.suits[happened.suit],
          })
        : sayEvent(happened, names);
    case "drew":
      return happened.cards
        ? t("{name} draws the {cards}.", { name, cards: cardList(happened.cards) })
        : t("{name} draws {count, plural, one {a card} other {# cards}}.", {
            name,
            count: happened.count,
          });
    case "passed":
      return t("{name} passes.", { name });
    case "skipped":
      return t("{name} is skipped.", { name });
    case "lastCard":
      return t("{name} has one card left.", { name });
    case "reversed":
      return t("Play changes direction.");
    case "reshuffled":
      return t("The pile is shuffled into a new stock.");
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
    ...(view.left
      ? passage(
          t("Left in hand"),
          view.left.flatMap((hand, seat) =>
            hand.length > 0 ? bySeat(seat, names, cardList(hand)) : [],
          ),
        )
      : [...passage(t("On the table"), tableLines(view)), ...handPassage(view.hand)]),
  ],
  move,
  typed,
  event,
  why,
  parse: parsePlay,
  cost: sayCost,
  refusals: {
    ...kitRefusals(),
    "crazy-eights/no-match": t("That card matches neither the suit nor the rank."),
    "crazy-eights/only-drawn": t("After drawing, you may play only the card that you drew."),
    "crazy-eights/two-or-draw": t("Only another two saves you from drawing."),
    "crazy-eights/must-draw": t("A two was played, so you must draw."),
    "crazy-eights/name-suit": t("An eight names a suit, and no other card does."),
    "crazy-eights/no-draw": t("You cannot draw now: play or pass."),
    "crazy-eights/draw-first": t("You may pass only after drawing."),
  },
};

export default { words };
