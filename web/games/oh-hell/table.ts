import type { Seat } from "#shared/games/game.ts";
import { BONUS, handsIn, moves, sizeOf } from "#shared/games/oh-hell/rules.ts";
import text from "#shared/games/oh-hell/text/index.ts";
import type { Event, Move, Options, View } from "#shared/games/oh-hell/types.ts";
import { bidTotal } from "#shared/kit/bidding.ts";
import { whenDue } from "#shared/kit/rounds.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { signed } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import { bidPanel, isYetToBid, turnedUpFact } from "#web/kit/Bids.tsx";
import type { CardTypesOf, ScoreLine } from "#web/kit/game.ts";
import type { Fact, Picture, Tag } from "#web/kit/picture.ts";
import { cardTable } from "#web/kit/table.tsx";
import { handOf, highestAfter } from "#web/kit/totals.ts";
import { askRules, trickOf, trickWorth, trumpsFact } from "#web/kit/tricks.tsx";
import { ROUND_SCORING, seatsOf } from "#web/kit/views.tsx";
import entry from "./index.ts";

export type OhHell = CardTypesOf<Options, View, Move, Event>;

function tagOf(view: View, seat: Seat): Tag {
  const surplus = at(trickCounts(view), seat) - (view.bids[seat] ?? 0);
  const tone = surplus === 0 ? "good" : "bad";
  return {
    text: text.standing(view, seat),
    help: t("Tricks taken, against the bid. Taking exactly the bid earns 10."),
    tone: view.phase === "bid" || surplus < 0 ? undefined : tone,
  };
}

function bidsFact(view: View): Fact {
  const value = t("{bids} of {size, plural, one {# trick} other {# tricks}}", {
    bids: bidTotal(view),
    size: sizeOf(view),
  });
  const help = t(
    "All the bids, against the tricks to be won. Overbid, tricks are scarce. Underbid, some are unwanted.",
  );
  return { label: view.phase === "bid" ? t("Bid so far") : text.balance(view), value, help };
}

const picture = (view: View): Picture<Move> => ({
  ...seatsOf(view, (seat) => ({ tag: tagOf(view, seat) })),
  ...trickOf(view),
  dealer: view.dealer,
  back: "blue",
  facts: [trumpsFact(view.trumps), turnedUpFact(view.turnedUp), bidsFact(view)],
  handSize: sizeOf(view),
  panel: isYetToBid(view),
});

function linesOf(view: View, seat: Seat): ScoreLine[] {
  const [won, bid] = [at(trickCounts(view), seat), view.bids[seat] ?? 0];
  const tricks: ScoreLine[] = [
    [t("Tricks bid"), String(bid)],
    [t("Taken"), String(won)],
  ];
  return won === bid ? [...tricks, [t("Exact"), signed(BONUS)]] : tricks;
}

export default cardTable<OhHell>({
  entry,
  tricks: true,
  picture,
  legalMoves: whenDue<View, Move>(moves.legalMoves),
  whyNot: askRules<View>(moves),
  worth: (card, { trumps }) => trickWorth(card, trumps),
  ...bidPanel<OhHell>({ bars: moves.bars, meaning: text.meaning }),
  progress: (view) => handOf(view.round, handsIn(view)),
  scoring: {
    ...ROUND_SCORING,
    lines: linesOf,
    notes: (view) =>
      view.past.map((_, hand) =>
        t("{cards, plural, one {# card} other {# cards}}", {
          cards: sizeOf({ ...view, round: hand + 1 }),
        }),
      ),
    why: (view) => highestAfter(handsIn(view)),
  },
});
