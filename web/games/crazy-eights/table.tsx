import type { Card } from "#shared/cards/cards.ts";
import {
  countOf,
  effectOf,
  isEight,
  legalMoves,
  objection,
  topOf,
} from "#shared/games/crazy-eights/rules.ts";
import { sayWhatFits } from "#shared/games/crazy-eights/text/index.ts";
import type { Event, Move, Options, View } from "#shared/games/crazy-eights/types.ts";
import type { Seat } from "#shared/games/game.ts";
import { namesOf } from "#shared/games/words.ts";
import { ofSuit, sortHand } from "#shared/kit/hands.ts";
import { leadersOf, whenDue } from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { CardTypesOf, ScoreLine } from "#web/kit/game.ts";
import type { Fact, Picture, Tag } from "#web/kit/picture.ts";
import { cardTable } from "#web/kit/table.tsx";
import { handOf, lowestAfter } from "#web/kit/totals.ts";
import { endFact, pilesFor, ROUND_SCORING, SuitName, seatsOf } from "#web/kit/views.tsx";
import { debtBadge, suitBadge } from "./badges.ts";
import entry from "./index.ts";

export type CrazyEights = CardTypesOf<Options, View, Move, Event>;

const canReverse = ({ seats, options }: View): boolean => seats > 2 && options.specials;

function factsOf(view: View): Fact[] {
  const { suit, direction, debt, options } = view;
  const way = direction > 0 ? t("Clockwise") : t("Anticlockwise");
  return [
    {
      label: t("Suit to follow"),
      value: <SuitName suit={suit} />,
      help: t("Play a card of this suit, or of the top card’s rank, or any eight."),
    },
    ...(canReverse(view)
      ? [
          {
            label: t("Direction"),
            value: way,
            help: t("The way that turns go round the table. An ace reverses it."),
          },
        ]
      : []),
    debt > 0
      ? {
          label: t("Owed"),
          value: t("Draw {debt}", { debt }),
          help: t("Each two that was played makes the next player draw two cards."),
        }
      : endFact(options.hands),
  ];
}

function tagOf(count: number): Tag {
  const help = t("The first to have no cards left wins the hand.");
  if (count === 0) return { text: t("Out!"), tone: "good", help };
  if (count === 1) return { text: t("Last card!"), tone: "alert", help };
  return { text: t("{count, plural, one {# card} other {# cards}}", { count }), help };
}

const picture = (view: View): Picture<Move> => ({
  ...seatsOf(view, (seat) => ({ tag: tagOf(at(view.held, seat)) })),
  dealer: view.dealer,
  back: "teal",
  // A crowded table needs the room. With fewer players, seats would move at each eighth card.
  handSize: view.seats > 5 ? at(view.held, view.seat ?? 0) : undefined,
  facts: factsOf(view),
  marked: { cards: view.drawn ? [view.drawn] : [], meaning: t("Just drawn") },
  direction: canReverse(view) ? view.direction : undefined,
  piles: pilesFor<Move>(view.stock, view.pile, {
    stock: { move: { type: "draw" }, badge: view.debt > 0 ? debtBadge(view.debt) : undefined },
    discards: { badge: isEight(topOf(view)) ? suitBadge(view.suit) : undefined },
  }),
});

function linesOf({ left }: View, seat: Seat): ScoreLine[] {
  const hand = left?.[seat] ?? [];
  return hand.length > 0 ? [[t("Cards left"), "", sortHand(hand)]] : [];
}

function worth(card: Card, view: View): string {
  const effects = {
    drawTwo: t("The next player draws two."),
    skip: t("The next player is skipped."),
    reverse: t("Play changes direction."),
  };
  const effect = effectOf(card, view);
  return [
    isEight(card) ? t("Wild: you name the suit to follow.") : effect && effects[effect],
    t("Costs {count} if it is left in your hand.", { count: countOf(card) }),
  ]
    .filter(Boolean)
    .join("\n");
}

export default cardTable<CrazyEights>({
  entry,
  picture,
  legalMoves: whenDue(legalMoves),
  whyNot(view, card, { text }) {
    const code = view.left ? null : objection(card, view);
    if (code === "crazy-eights/no-match") return sayWhatFits(view);
    return code ? text.words.refusals[code] : undefined;
  },
  worth,
  ways: {
    question: () => t("Name the suit to follow"),
    label(move, { hand }) {
      const suit = move.type === "play" && move.suit;
      if (!suit) return null;
      const count = ofSuit(hand, suit).filter((card) => !isEight(card)).length;
      return (
        <>
          <SuitName suit={suit} /> <small class="dim">{t("{count} in hand", { count })}</small>
        </>
      );
    },
  },
  progress: ({ round, options }) => handOf(round, options.hands),
  scoring: {
    ...ROUND_SCORING,
    lines: linesOf,
    summary({ held, past }, { names }) {
      const out = names[held.indexOf(0)];
      if (out) return t("{name} went out.", { name: out });
      return t("Everyone passed. {names, list} had the lowest count.", {
        names: namesOf(leadersOf(at(past, past.length - 1).scores, "low"), names),
      });
    },
    why: ({ options: { hands } }) => lowestAfter(hands),
  },
});
