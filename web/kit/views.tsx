/** The parts of a picture and of a score sheet that follow from the kit's own views. */
import type { JSX } from "preact";
import { type Card, type Suit, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { type Round, type RoundView, totalsOf } from "#shared/kit/rounds.ts";
import type { TrickMove } from "#shared/kit/trick-moves.ts";
import { suitLed, type TrickPlay, tricksOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import type { Result } from "#shared/result.ts";
import { t } from "#shared/text/message.ts";
import { SuitIcon } from "#web/table/SuitIcon.tsx";
import { explainRefusal, text } from "#web/text.ts";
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

export function trickOf(play: TrickPlay): Pick<Picture, "trick" | "last"> {
  const { open, won } = tricksOf(play);
  return { trick: open, last: won.at(-1) };
}

export const ROUND_SCORING = {
  past: ({ past }: RoundView): number[][] => past.map(({ scores }) => scores),
  between: ({ phase }: RoundView): boolean => phase === "scored",
};

export const trumpsFact = (suit: Suit | null): Fact => ({
  label: t("Trumps"),
  value: suit ? <SuitName suit={suit} /> : t("None"),
  help: suit
    ? t("Any trump beats every card of another suit.")
    : t("No suit is trumps, so the highest card of the suit led takes each trick."),
});

/** What a card is worth in a game where only tricks score. */
export const trickWorth = (card: Card, trumps: Suit | null): string =>
  suitOf(card) === trumps
    ? t("A trump: it beats every card of another suit.")
    : t("Not a trump: it can take a trick only if its suit is led.");

export const SuitName = ({ suit }: { suit: Suit }): JSX.Element => (
  <span class="kit-suit">
    <span aria-hidden="true">
      <SuitIcon suit={suit} />{" "}
    </span>
    <span>{text.cards.suits[suit]}</span>
  </span>
);

export function whyNotFollow(play: TrickPlay): string | undefined {
  const led = suitLed(play);
  return led
    ? t("You must follow suit: {suit} were led.", { suit: text.cards.suits[led] })
    : undefined;
}

/** A trick game's `whyNot`. It puts the card to the rules, and gives their reason. */
export const askRules =
  <View extends RoundView & TrickPlay>(tricks: {
    play(state: View & Round, seat: Seat, move: TrickMove): Result<object>;
  }) =>
  (
    view: View,
    card: Card,
    wording: { text: { words: { refusals: Record<string, string> } } },
  ): string | undefined => {
    if (view.phase !== "play") return undefined;
    const hands = view.held.map(() => view.hand);
    const answer = tricks.play({ ...view, hands }, at(view.due, 0), { type: "play", card });
    if (answer.ok) return undefined;
    const { code } = answer.error;
    return code === "cards/follow-suit"
      ? whyNotFollow(view)
      : explainRefusal(code, wording.text.words.refusals);
  };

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

/** Whether a suit that may not be led at first has been freed. */
export const brokenFact = (label: string, broken: boolean): Fact => ({
  label,
  value: broken ? t("Broken") : t("Not broken"),
  help: t(
    "Until this suit is broken, as when one is played, you may lead it only if you hold nothing else.",
  ),
});

/** After a set number of hands, or else at a score. */
export const endFact = (hands: number | null, limit = 0): Fact => ({
  label: t("Game ends"),
  value: hands ? t("After hand {hands}", { hands }) : t("At {limit} points", { limit }),
  help: hands
    ? t("A hand is one deal of the cards. The totals after the last one decide the game.")
    : t("The game ends after the hand in which someone’s total reaches this."),
});
