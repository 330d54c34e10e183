import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import {
  choice,
  directionOf,
  giverOf,
  heartsBroken,
  legalMoves,
  receiverOf,
  tricks,
} from "#shared/games/hearts/rules.ts";
import { JACK_OF_DIAMONDS, MOON, penaltyOf, scoreHand } from "#shared/games/hearts/scoring.ts";
import type { Event, Move, Options, View } from "#shared/games/hearts/types.ts";
import { ofSuit, sortHand } from "#shared/kit/hands.ts";
import { totalsOf, whenDue } from "#shared/kit/rounds.ts";
import { takenOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { CardTypesOf, ScoreLine } from "#web/kit/game.ts";
import type { Fact, Picture, Tag } from "#web/kit/picture.ts";
import { cardTable } from "#web/kit/table.tsx";
import { handTowards, linesThatApply, lowestAfter } from "#web/kit/totals.ts";
import { askRules, brokenFact, trickOf } from "#web/kit/tricks.tsx";
import { endFact, ROUND_SCORING, seatsOf } from "#web/kit/views.tsx";
import entry from "./index.ts";
import { MOON_ART } from "./moon.ts";

export type Hearts = CardTypesOf<Options, View, Move, Event>;

const worthOf = (card: Card, { options }: View): number =>
  card === "JD" && options.jackOfDiamonds ? JACK_OF_DIAMONDS : penaltyOf(card);

function factsOf(view: View): Fact[] {
  const { hands, limit } = view.options;
  const direction = directionOf(view);
  return [
    {
      label: t("Pass"),
      value: t("{direction, select, left {Left} right {Right} across {Across} other {None}}", {
        direction,
      }),
      help: t("Which way everyone passes three cards before this hand is played."),
    },
    brokenFact(t("Hearts"), heartsBroken(view)),
    endFact(hands, limit),
  ];
}

function tagOf(view: View, seat: Seat): Tag {
  if (view.phase === "pass") {
    const help = t("Play begins once everyone has chosen three cards to pass.");
    return view.due.includes(seat)
      ? { text: t("Choosing"), help }
      : { text: t("Passed"), tone: "good", help };
  }
  const points = at(scoreHand(view).scores, seat);
  return {
    text: t("{points, figure} this hand", { points }),
    help: t("Each heart taken costs 1, and the queen of spades 13."),
    tone: points > 0 ? "bad" : points < 0 ? "good" : undefined,
  };
}

function picture(view: View): Picture<Move> {
  const taken = takenOf(view).map((cards) => cards.filter((card) => worthOf(card, view) !== 0));
  const bottom = view.seat ?? 0;
  return {
    ...seatsOf(view, (seat) => ({ tag: tagOf(view, seat), taken: taken[seat] })),
    ...trickOf(view),
    back: "blue",
    facts: factsOf(view),
    marked: { cards: view.played.length < 4 ? view.received : [], meaning: t("Passed to you") },
    ...(view.phase === "pass" && {
      passing: { to: receiverOf(bottom, view), from: giverOf(bottom, view) },
    }),
  };
}

function linesOf(view: View, seat: Seat): ScoreLine[] {
  const taken = at(takenOf(view), seat);
  const { moon } = scoreHand(view);
  const hearts = ofSuit(taken, "H").length;
  return linesThatApply([
    [t("Hearts"), hearts, moon === undefined && hearts > 0],
    [t("Queen of spades"), penaltyOf("QS"), moon === undefined && taken.includes("QS")],
    [t("The moon"), seat === moon ? 0 : MOON, moon !== undefined],
    [t("Jack of diamonds"), JACK_OF_DIAMONDS, view.options.jackOfDiamonds && taken.includes("JD")],
  ]);
}

export default cardTable<Hearts>({
  entry,
  tricks: true,
  picture,
  legalMoves: whenDue(legalMoves),
  whyNot: askRules<View>(tricks),
  worth(card, view) {
    const points = worthOf(card, view);
    return points < 0
      ? t("Takes {points} points off the score of whoever takes it.", { points: -points })
      : t(
          "{points, plural, =0 {Costs no points} one {Costs whoever takes it # point} other {Costs whoever takes it # points}}.",
          { points },
        );
  },
  selection(view, { names }) {
    const passing = choice(view);
    const label = t("Pass to {name}", { name: at(names, receiverOf(view.seat ?? 0, view)) });
    return passing && { ...passing, label };
  },
  interludes(events, view, { names }) {
    const moon = events.find((event) => event.type === "scored")?.moon;
    if (moon === undefined) return [];
    const cards = sortHand(at(takenOf(view), moon).filter((card) => penaltyOf(card) > 0));
    const label = t("{name} shoots the moon!", { name: at(names, moon) });
    return [{ ...picture(view), trophy: MOON_ART, melds: [{ label, groups: [cards] }] }];
  },
  progress: ({ round, options: { hands, limit } }) => handTowards(round, hands, limit),
  scoring: {
    ...ROUND_SCORING,
    lines: linesOf,
    summary(view, { names }) {
      const { moon } = scoreHand(view);
      if (moon === undefined) return null;
      return t("{name} shot the moon, so everyone else scores 26.", { name: at(names, moon) });
    },
    why(view, { names }) {
      const { hands } = view.options;
      const totals = totalsOf(view);
      const most = Math.max(...totals);
      return hands
        ? lowestAfter(hands)
        : t("{name} reached {most} points, and the lowest score wins.", {
            name: at(names, totals.indexOf(most)),
            most,
          });
    },
  },
});
