/** The lessons that card games share. Each is taught once, in whichever game comes first. */
import type { Card } from "#shared/cards/cards.ts";
import { ofSuit } from "#shared/kit/hands.ts";
import { suitLed, type TrickPlay } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { AT_LIT_SPOTS, atSpot, type Lesson, type Pupil, when } from "#web/table/lessons.ts";

export const AT_FACTS = ".kit-facts";
export const AT_PANEL = ".kit-panel > *";

export const atCards = (some: readonly Card[]): string =>
  some.map((card) => atSpot(`card ${card}`)).join();

export function trickLessons(
  play: TrickPlay & { phase: string; hand: Card[] },
  { due }: Pupil,
): (Lesson | false)[] {
  const { phase, hand, trumps, played } = play;
  if (phase !== "play") return [];
  const led = suitLed(play);
  const follows = led && ofSuit(hand, led).length > 0;
  const held = trumps ? ofSuit(hand, trumps) : [];
  return [
    when(
      !trumps,
      "cards/trick",
      t("One card each makes a trick. The highest of the suit led takes it."),
    ),
    when(
      trumps,
      "cards/trumped",
      t("One card each is a trick. Top trump takes it, or else top of the suit led."),
    ),
    when(
      due && follows,
      "cards/follow",
      t("You must play the suit that was led, if you can. Those cards are lit."),
      AT_LIT_SPOTS,
    ),
    when(
      due && led && !follows,
      "cards/void",
      t("You have none of the suit that was led, so you may play another."),
    ),
    trumps !== null &&
      when(
        held.length,
        "cards/trumps",
        t("Trumps are {suit}: any one of them beats every card of another suit.", {
          suit: cards.suits[trumps],
        }),
        atCards(held),
      ),
    when(
      due && !led && played.length,
      "cards/lead",
      t("You took the trick, so you lead the next. Aces are high."),
    ),
    when(
      true,
      "cards/ask",
      t("Touch any name or number on the table to see what it means."),
      AT_FACTS,
    ),
  ];
}

export const bidLesson = (
  { phase, hand }: { phase: string; hand: Card[] },
  { due }: Pupil,
): Lesson | false =>
  when(
    due && phase === "bid" && hand.length,
    "cards/bid",
    t("Bid how many tricks you will take. High cards and trumps win them."),
    AT_PANEL,
  );

/** For four players, with partners opposite. */
export function partnerLesson(game: string, { seat, names }: Pupil): Lesson {
  const partner = (seat + 2) % 4;
  return {
    id: `${game}/partner`,
    say: t("{name}, opposite, is your partner. You score together.", { name: at(names, partner) }),
    at: atSpot(`seat ${partner}`),
  };
}
