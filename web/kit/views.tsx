/** The parts of a picture and of a score sheet that follow from the kit's own views. */
import type { JSX } from "preact";
import type { Card, Suit } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { type RoundView, totalsOf } from "#shared/kit/rounds.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { SuitIcon } from "#web/table/SuitIcon.tsx";
import { text } from "#web/text.ts";
import type { Fact, Picture, Pile, SeatPicture } from "./picture.ts";

export const scoreOf = (total: number): Pick<SeatPicture, "detail" | "brief"> => ({
  detail: t("Score {total, figure}", { total }),
  brief: t("{total, figure} pts", { total }),
});

/** Each seat's hand and total, and whatever `more` adds to it. */
export const seatsOf = (
  view: RoundView,
  more: (seat: Seat) => Partial<SeatPicture> = () => ({}),
): Pick<Picture, "bottom" | "seats"> => ({
  bottom: view.seat ?? 0,
  seats: totalsOf(view).map((total, seat) => ({
    hand: view.hands?.[seat] ?? (seat === view.seat ? view.hand : at(view.held, seat)),
    ...scoreOf(total),
    ...more(seat),
  })),
});

export const ROUND_SCORING = {
  past: ({ past }: RoundView): number[][] => past.map(({ scores }) => scores),
  between: ({ phase }: RoundView): boolean => phase === "scored",
};

export const SuitName = ({ suit }: { suit: Suit }): JSX.Element => (
  <span class="kit-suit">
    <span aria-hidden="true">
      <SuitIcon suit={suit} />{" "}
    </span>
    <span>{text.cards.suits[suit]}</span>
  </span>
);

/** A face-down stock, and beside it the discards with their top few showing. */
export const pilesFor = <Move,>(
  stock: number,
  discards: readonly Card[],
  more: Record<"stock" | "discards", Partial<Pile<Move>>>,
): Pile<Move>[] => [
  {
    name: "stock",
    label: t("Stock {stock}", { stock }),
    help: t("The face-down cards that you draw from."),
    count: stock,
    ...more.stock,
  },
  {
    name: "discards",
    label: t("Discards"),
    help: t("Cards that players have let go. Only the top one is in play."),
    count: discards.length,
    faces: discards.slice(-3),
    ...more.discards,
  },
];

/** After a set number of hands, or else at a score. */
export const endFact = (hands: number | null, limit = 0): Fact => ({
  label: t("Game ends"),
  value: hands ? t("After hand {hands}", { hands }) : t("At {limit} points", { limit }),
  help: hands
    ? t("A hand is one deal of the cards. The totals after the last one decide the game.")
    : t("The game ends after the hand in which someone’s total reaches this."),
});
