import type { Seat } from "#shared/games/game.ts";
import { isUnseen, legalMoves, moves, spadesBroken } from "#shared/games/spades/rules.ts";
import { FLOOR, nilStake, scoreSide, sideOf, sidesOf } from "#shared/games/spades/scoring.ts";
import text from "#shared/games/spades/text/index.ts";
import type { Event, Move, Options, View } from "#shared/games/spades/types.ts";
import type { Names } from "#shared/games/words.ts";
import { totalsOf, whenDue } from "#shared/kit/rounds.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { bidPanel, isYetToBid } from "#web/kit/Bids.tsx";
import type { CardTypesOf, ScoreLine } from "#web/kit/game.ts";
import type { Fact, Picture, Tag } from "#web/kit/picture.ts";
import { cardTable } from "#web/kit/table.tsx";
import { highestAfter, linesThatApply, sideName, TARGET_PROGRESS } from "#web/kit/totals.ts";
import { askRules, brokenFact, trickOf, trickWorth } from "#web/kit/tricks.tsx";
import { ROUND_SCORING, seatsOf } from "#web/kit/views.tsx";
import entry from "./index.ts";

export type Spades = CardTypesOf<Options, View, Move, Event>;

const tallyOf = (view: View, seat: Seat) =>
  scoreSide(sideOf(seat, view.options), trickCounts(view), view);

function tagOf(view: View, seat: Seat): Tag {
  const [won, bid] = [at(trickCounts(view), seat), view.bids[seat]];
  const nil = won > 0 ? "bad" : "alert";
  const tone = bid === 0 ? nil : bid && won >= bid ? "good" : undefined;
  const help = t("Tricks taken, against the bid. Nil is a bid to take none.");
  return { text: text.standing(view, seat), tone, help };
}

function sideFact(view: View, seat: Seat, label: string): Fact {
  const { won, bid, bags } = tallyOf(view, seat);
  const value = view.options.bags
    ? t("{won} of {bid}, {bags, plural, one {# bag} other {# bags}}", { won, bid, bags })
    : t("{won} of {bid}", { won, bid });
  const help = t(
    "The side’s tricks, against its two bids together. Each trick beyond them is a bag.",
  );
  return { label, value, help };
}

function factsOf(view: View, names: Names): Fact[] {
  const { seat, options } = view;
  const own = seat ?? 0;
  const broken = brokenFact(t("Spades"), spadesBroken(view));
  const nameOf = (each: Seat) => sideName(sideOf(each, options), names);
  if (options.solo) return [broken];
  return [
    sideFact(view, own, seat === null ? nameOf(own) : t("Your side")),
    broken,
    sideFact(view, own + 1, seat === null ? nameOf(own + 1) : t("Their side")),
  ];
}

function picture(view: View, { names }: { names: Names }): Picture<Move> {
  const unseen = isUnseen(view, view.seat) && !view.hands;
  const partner = view.seat === null || view.options.solo ? null : (view.seat + 2) % 4;
  const alone = (seat: Seat) =>
    t("{total, figure} pts, {bags, plural, one {# bag} other {# bags}}", {
      total: at(totalsOf(view), seat),
      bags: tallyOf(view, seat).bags,
    });
  return {
    ...seatsOf(view, (seat) => ({
      tag: tagOf(view, seat),
      ...(unseen && { hand: at(view.held, seat) }),
      ...(seat === partner && { detail: t("Partner"), brief: undefined }),
      ...(view.options.solo && view.options.bags && { detail: alone(seat), brief: alone(seat) }),
    })),
    ...trickOf(view),
    dealer: view.dealer,
    facts: factsOf(view, names),
    panel: isYetToBid(view),
  };
}

function linesOf(view: View, seat: Seat, { names }: { names: Names }): ScoreLine[] {
  const { bid, won, contract, extra, penalty, bags } = tallyOf(view, seat);
  const nils = sideOf(seat, view.options).filter((each) => view.bids[each] === 0);
  return linesThatApply([
    [t("Bid {bid}, won {won}", { bid, won }), contract],
    [view.options.bags ? t("Bags, now {bags}", { bags }) : t("Extra tricks"), extra],
    [t("Ten bags"), -penalty],
    ...nils.map((each): [string, number] => {
      const [name, stake] = [at(names, each), nilStake(each, view)];
      return trickCounts(view)[each]
        ? [t("{name}’s nil failed", { name }), -stake]
        : [t("{name} made nil", { name }), stake];
    }),
  ]);
}

export default cardTable<Spades>({
  entry,
  tricks: true,
  picture,
  legalMoves: whenDue(legalMoves),
  whyNot: askRules<View>(moves),
  worth: (card) => trickWorth(card, "S"),
  ...bidPanel<Spades>({
    bars: moves.bars,
    meaning: text.meaning,
    zero: () => t("Nil"),
    unseen: legalMoves,
  }),
  ...TARGET_PROGRESS,
  scoring: {
    ...ROUND_SCORING,
    sides: ({ options }) => sidesOf(options),
    lines: linesOf,
    why(view) {
      const { hands, target } = view.options;
      if (hands) return highestAfter(hands);
      const totals = totalsOf(view);
      if (Math.max(...totals) >= target)
        return t("A score reached {target}, and the highest wins.", { target });
      return Math.min(...totals) <= FLOOR ? t("A score fell to −200, and the highest wins.") : null;
    },
  },
});
