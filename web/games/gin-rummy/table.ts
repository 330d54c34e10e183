import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import {
  type Arrangement,
  arrange,
  countOf,
  deadwoodOf,
  lowToHigh,
} from "#shared/games/gin-rummy/melds.ts";
import { justTaken, knockLimit, legalMoves, pileOf } from "#shared/games/gin-rummy/rules.ts";
import { BONUS, type Showdown, showdownOf } from "#shared/games/gin-rummy/scoring.ts";
import { sayEnding } from "#shared/games/gin-rummy/text/index.ts";
import type { Event, Move, Options, View } from "#shared/games/gin-rummy/types.ts";
import type { Names } from "#shared/games/words.ts";
import { without } from "#shared/kit/hands.ts";
import { whenDue } from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { CardTypesOf, ScoreLine, Wording } from "#web/kit/game.ts";
import type { Fact, Picture, Tag } from "#web/kit/picture.ts";
import { cardTable } from "#web/kit/table.tsx";
import { linesThatApply, TARGET_PROGRESS } from "#web/kit/totals.ts";
import { endFact, pilesFor, ROUND_SCORING, seatsOf } from "#web/kit/views.tsx";
import entry from "./index.ts";

export type GinRummy = CardTypesOf<Options, View, Move, Event>;

const groupsOf = ({ melds, deadwood }: Arrangement): Card[][] => [...melds, deadwood];

function factsOf(view: View): Fact[] {
  const { hands, target } = view.options;
  const limit = knockLimit(view);
  return [
    {
      label: t("Knock with"),
      value: limit > 0 ? t("{limit} or less", { limit }) : t("Gin only"),
      help: t(
        "The most deadwood with which you may knock, and so end the hand. Gin is having none.",
      ),
    },
    endFact(hands, target),
  ];
}

function tagOf(view: View, seat: Seat): Tag | undefined {
  const hand = seat === view.seat ? view.hand : view.hands?.[seat];
  if (!hand) return undefined;
  const count = deadwoodOf(hand);
  return {
    text: t("Deadwood {count}", { count }),
    help: t("Deadwood is what the cards in no set or run add up to."),
    tone: count <= knockLimit(view) ? "good" : undefined,
  };
}

const inPlay = (view: View): Picture<Move> => ({
  ...seatsOf(view, (seat) => ({ tag: tagOf(view, seat) })),
  dealer: view.dealer,
  back: "gold",
  facts: factsOf(view),
  groups: groupsOf(arrange(view.hands?.[view.seat ?? 0] ?? view.hand)),
  marked: { cards: view.drawn ? [view.drawn] : [], meaning: t("Just drawn") },
  piles: pilesFor<Move>(view.stock, pileOf(view), {
    stock: { move: { type: "draw" } },
    discards: { move: { type: "take" } },
  }),
});

/** Both hands laid down, before or after the lay-offs. */
function laidDown(view: View, showdown: Showdown, names: Names, after: boolean): Picture<Move> {
  const { knocker, attack, defence } = showdown;
  const layoffs = after ? defence.layoffs : [];
  const deadwood = lowToHigh([...defence.deadwood, ...(after ? [] : defence.layoffs.flat())]);
  const melds = attack.melds.map((meld, index) => lowToHigh([...meld, ...(layoffs[index] ?? [])]));
  const lines = [
    {
      seat: knocker,
      label: t("{name} {deadwood, plural, =0 {has gin!} other {knocks with #.}}", {
        name: at(names, knocker),
        deadwood: countOf(attack.deadwood),
      }),
      groups: groupsOf({ ...attack, melds }),
    },
    {
      seat: 1 - knocker,
      label: t("{name} {laid, plural, =0 {has {count}.} other {lays off #, and has {count}.}}", {
        name: at(names, 1 - knocker),
        laid: layoffs.flat().length,
        count: countOf(deadwood),
      }),
      groups: groupsOf({ ...defence, deadwood }),
    },
  ];
  return {
    ...seatsOf(view, () => ({ hand: [] })),
    dealer: view.dealer,
    back: "gold",
    facts: after
      ? [
          {
            label: sayEnding(showdown.by),
            value: sumOf(showdown),
            help: t("The difference in deadwood, and any bonus, go to the winner of the hand."),
          },
        ]
      : factsOf(view),
    marked: { cards: layoffs.flat(), meaning: t("Laid off") },
    melds: knocker === (view.seat ?? 0) ? lines.toReversed() : lines,
  };
}

/** Such as "8 − 5 + 25 = 28". */
function sumOf({ attack, defence, by, difference }: Showdown): string {
  const counts = [countOf(attack.deadwood), countOf(defence.deadwood)];
  const bonus = BONUS[by] > 0 ? ` + ${BONUS[by]}` : "";
  return `${Math.max(...counts)} − ${Math.min(...counts)}${bonus} = ${difference + BONUS[by]}`;
}

const picture = (view: View, { names }: Wording<GinRummy>): Picture<Move> =>
  view.knock ? laidDown(view, showdownOf(view.knock), names, true) : inPlay(view);

function linesOf({ knock }: View, seat: Seat): ScoreLine[] {
  if (!knock) return [];
  const { knocker, attack, defence, by, winner, difference } = showdownOf(knock);
  const { deadwood } = seat === knocker ? attack : defence;
  const laid = seat === knocker ? [] : defence.layoffs.flat();
  const counted = (label: string, cards: Card[]): ScoreLine => [
    label,
    String(countOf(cards)),
    lowToHigh(cards),
  ];
  return [
    ...(laid.length > 0 ? [counted(t("Laid off"), laid)] : []),
    counted(t("Deadwood"), deadwood),
    ...linesThatApply([
      [t("Difference"), difference, seat === winner],
      [sayEnding(by), BONUS[by], seat === winner && BONUS[by] > 0],
    ]),
  ];
}

function summary({ knock }: View, { names }: Wording<GinRummy>): string {
  if (!knock) return t("Nobody knocked, so the hand is void.");
  const { knocker, by } = showdownOf(knock);
  return t(
    "{by, select, knock {{name} knocked.} undercut {{name} knocked, and was undercut.} gin {{name} went gin.} other {{name} made big gin.}}",
    { by, name: at(names, knocker) },
  );
}

export default cardTable<GinRummy>({
  entry,
  reorders: true,
  picture,
  legalMoves: whenDue(legalMoves),
  whyNot: (view, card, { text }) =>
    card === justTaken(view) ? text.words.refusals["gin-rummy/just-taken"] : undefined,
  worth: (card) =>
    t("Counts {count} as deadwood, and nothing in a set or a run.", { count: countOf([card]) }),
  ways: {
    question: () => t("Knock now?"),
    label: (move, { hand }) =>
      move.type === "knock"
        ? t("{deadwood, plural, =0 {Go gin} other {Knock with #}}", {
            deadwood: deadwoodOf(without(hand, move.card)),
          })
        : t("Discard and play on"),
  },
  interludes(events, view, { names }) {
    if (!view.knock || !events.some(({ type }) => type === "knocked")) return [];
    const showdown = showdownOf(view.knock);
    const steps = showdown.defence.layoffs.flat().length > 0 ? [false, true] : [true];
    return steps.map((after) => laidDown(view, showdown, names, after));
  },
  ...TARGET_PROGRESS,
  scoring: {
    ...ROUND_SCORING,
    lines: linesOf,
    summary,
    notes: ({ past }) => past.map(({ by }) => sayEnding(by)),
    why: ({ options: { hands, target } }) =>
      hands
        ? t("The higher score wins, after {hands, plural, one {# hand} other {# hands}}.", {
            hands,
          })
        : t("The first to {target} points wins.", { target }),
  },
});
