import { type Card, type Suit, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Round, RoundView } from "#shared/kit/rounds.ts";
import type { TrickMove } from "#shared/kit/trick-moves.ts";
import { suitLed, type TrickPlay, tricksOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import type { Result } from "#shared/result.ts";
import { t } from "#shared/text/message.ts";
import { explainRefusal, text } from "#web/text.ts";
import type { Fact, Picture } from "./picture.ts";
import { SuitName } from "./views.tsx";

export function trickOf(play: TrickPlay): Pick<Picture, "trick" | "last"> {
  const { open, won } = tricksOf(play);
  return { trick: open, last: won.at(-1) };
}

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

/** Whether a suit that may not be led at first has been freed. */
export const brokenFact = (label: string, broken: boolean): Fact => ({
  label,
  value: broken ? t("Broken") : t("Not broken"),
  help: t(
    "Until this suit is broken, as when one is played, you may lead it only if you hold nothing else.",
  ),
});
