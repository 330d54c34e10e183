/** What every game of rounds and tricks says alike. A game's own words fall through to these. */

import { type Card, rankOf, suitOf } from "#shared/cards/cards.ts";
import { parseCards, typedCard } from "#shared/cards/typed.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Names, Passage } from "#shared/games/words.ts";
import { namesOf } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { inBrief, series } from "#shared/text/prose.ts";
import { cards } from "#shared/text/site/cards.ts";
import { ofSuit } from "./hands.ts";
import { leftOf, type Ready, type RoundEvent, type RoundView, totalsOf } from "./rounds.ts";
import type { TrickEvent, TrickMove } from "./trick-moves.ts";
import { suitLed, type Trick, type TrickPlay, tricksOf } from "./tricks.ts";

export const cardList = (list: readonly Card[]): string =>
  t("{cards, list}", { cards: list.map(cards.name) });

export const bySeat = (seat: Seat, names: Names, what: string): string =>
  t("{name}: {what}", { name: at(names, seat), what });

/** A passage for a view's table, or none if there is nothing to say. */
export const passage = (heading: string, lines: string[]): Passage[] =>
  lines.length > 0 ? [{ heading, lines }] : [];

/** A line for each suit, in the hand's own order. */
export const handPassage = (hand: readonly Card[]): Passage[] =>
  passage(
    t("Your hand"),
    [...new Set(hand.map(suitOf))].map((suit) =>
      t("{suit}: {ranks}", {
        suit: cards.suits[suit],
        ranks: series(ofSuit(hand, suit).map((card) => cards.ranks[rankOf(card)])),
      }),
    ),
  );

/** The round's number, and each seat's total with the game's own `detail` of it. */
export const scorePassage = (
  view: RoundView,
  names: Names,
  detail: (seat: Seat) => string,
): Passage[] =>
  passage(
    t("Hand {round}", { round: view.round }),
    totalsOf(view).map((total, seat) =>
      t("{name}: {detail}, {total, figure} in all", {
        name: at(names, seat),
        detail: detail(seat),
        total,
      }),
    ),
  );

export function trickPassages(play: TrickPlay, names: Names): Passage[] {
  const { won, open } = tricksOf(play);
  const lines = (trick?: Trick): string[] =>
    trick?.cards.map((card, place) =>
      bySeat(leftOf(trick.leader, play.seats, place), names, cards.name(card)),
    ) ?? [];
  return [...passage(t("Last trick"), lines(won.at(-1))), ...passage(t("This trick"), lines(open))];
}

/** Null when the viewer is due within a round, which is for the game to say. */
export function roundStatus({ seat, due, phase, round }: RoundView, names: Names): string | null {
  if (phase === "over") return t("The game is over.");
  if (seat === null || !due.includes(seat))
    return t("Waiting for {names, list}.", { names: inBrief(namesOf(due, names)) });
  return phase === "scored" ? t("Hand {round} is over. Ready for the next?", { round }) : null;
}

/** For a viewer who is due to play one of `playable` from `hand`. */
export function trickStatus(hand: Card[], playable: Card[], play: TrickPlay): string {
  const led = suitLed(play);
  const free = playable.length === hand.length;
  if (!led) return free ? t("Your lead: play any card.") : t("Your lead.");
  const suit = cards.suits[led];
  if (hand.some((card) => suitOf(card) === led))
    return t("Your turn: follow with {suit}.", { suit });
  return free
    ? t("You have no {suit}: play any card.", { suit })
    : t("You have no {suit}: play another suit.", { suit });
}

export function sayMove(move: TrickMove | Ready): string {
  if (move.type === "play") return t("Play the {card}", { card: cards.name(move.card) });
  return move.type === "claim" ? t("The rest are mine") : t("Ready");
}

export function typedMove(move: TrickMove | Ready): string[] {
  if (move.type === "play") return typedCard(move.card);
  return move.type === "claim" ? ["claim"] : ["r", "ready"];
}

/** Any one card, so that the rules can say what is wrong with it. */
export function parsePlay(
  input: string,
  { phase }: { phase: string },
): { type: "play"; card: Card } | null {
  const [card, another] = parseCards(input) ?? [];
  return card && !another && phase === "play" ? { type: "play", card } : null;
}

export function sayEvent(event: TrickEvent | RoundEvent, names: Names): string | null {
  const name = "seat" in event ? at(names, event.seat) : "";
  switch (event.type) {
    case "dealt":
      return t("{name} deals hand {round}.", { name: at(names, event.dealer), round: event.round });
    case "played":
      return t("{name} plays the {card}.", { name, card: cards.name(event.card) });
    case "won":
      return t("{name} wins trick {trick}.", { name, trick: event.trick });
    case "claimed":
      return t("{name} takes the last {tricks, plural, one {trick} other {# tricks}}.", {
        name,
        tricks: event.tricks,
      });
    case "scored":
      return t("Hand {round}: {scores, list}.", {
        round: event.round,
        scores: event.scores.map((score, seat) =>
          t("{name} {score, figure}", { name: at(names, seat), score }),
        ),
      });
    case "ready":
      return null;
    case "ended":
      return t("{names, list} {namesCount, plural, one {wins} other {win}}.", {
        names: namesOf(event.winners, names),
      });
  }
}

export const sayCost = (amount: number): string =>
  t("about {points, plural, one {# point} other {# points}}", {
    points: Math.max(1, Math.round(amount)),
  });

export const kitRefusals = (): Record<string, string> => ({
  "cards/scored": t("This hand is over."),
  "cards/not-now": t("You cannot do that now."),
  "cards/not-in-hand": t("That card is not in your hand."),
  "cards/follow-suit": t("You must follow the suit that was led."),
  "cards/not-certain": t("You can claim the rest only on your lead, when no card can beat yours."),
});
