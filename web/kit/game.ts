/** What a card game tells the kit. `cardTable` makes the whole table of it. */
import type { ComponentChildren, JSX } from "preact";
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import type { Sound } from "#web/sound/sound.ts";
import type { GameEntry, GameTypes, KeyHelp, PlayProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import type { SheetProps } from "#web/table/rounds.tsx";
import type { Picture } from "./picture.ts";

export interface CardTypes extends GameTypes {
  /** One that names a `card` is made by touching that card. */
  move: { type: string; card?: Card; cards?: readonly Card[] };
  event: { type: string };
}

/** The types of a card game that has no words beyond those of every game. */
export interface CardTypesOf<
  Options,
  View,
  Move extends CardTypes["move"],
  Event extends CardTypes["event"],
> extends CardTypes {
  options: Options;
  view: View;
  move: Move;
  event: Event;
}

/** The game's messages, and what each seat is called. */
export interface Wording<Types extends GameTypes> {
  text: Types["text"];
  names: Names;
}

export const wordingOf = <Types extends GameTypes>(play: Play<Types>): Wording<Types> => ({
  text: play.text,
  names: play.names.value,
});

/** Several cards of the hand as one move. */
export interface Selection<Move> {
  count: number;
  /** For its button, such as "Pass left". */
  label: string;
  move(cards: Card[]): Move;
}

/**
 * One reason for a round's score, what it came to, and any cards that it counts. With an empty value
 * the cards stand alone, and only a screen reader is given the label.
 */
export type ScoreLine = [label: string, value: string, cards?: readonly Card[]];

export interface Scoring<Types extends GameTypes> {
  /** What each seat scored in each round so far. Partners have the same. */
  past(view: Types["view"]): readonly (readonly number[])[];
  /** Whether the table is waiting between two rounds. */
  between(view: Types["view"]): boolean;
  /** Without it, each seat plays for itself. */
  sides?(view: Types["view"]): readonly (readonly Seat[])[];
  /** Without it, "Hand 3". */
  title?(round: number, text: Types["text"]): string;
  /** A few words under each round's title in the ledger, such as its contract. */
  notes?(view: Types["view"], wording: Wording<Types>): ComponentChildren[];
  /** A sentence that heads the sheet of the round just scored. */
  summary?(view: Types["view"], wording: Wording<Types>): string | null;
  /** Why the side of `seat` scored what it did in the round just scored. */
  lines?(view: Types["view"], seat: Seat, wording: Wording<Types>): ScoreLine[];
  /** A whole sheet of the game's own, in place of those two. */
  Scores?(props: SheetProps<Types>): JSX.Element;
  /** Why the game ended as it did, in a sentence. */
  why?(view: Types["view"], wording: Wording<Types>): string | null;
}

export interface CardGame<Types extends CardTypes> {
  /** The game's line in the registry, for its name and its cloth. */
  entry: Pick<GameEntry, "blurb" | "cloth">;
  picture(view: Types["view"], wording: Wording<Types>): Picture<Types["move"]>;
  /** Those that neither a card nor a pile makes become buttons, with the game's words for them. */
  legalMoves(view: Types["view"]): Types["move"][];
  /** Why the viewer, who is due, may not play a card that they hold. */
  whyNot?(view: Types["view"], card: Card, wording: Wording<Types>): string | undefined;
  /** What a card scores or does in this game, for whoever asks about it. */
  worth?(card: Card, view: Types["view"], wording: Wording<Types>): string;
  selection?(view: Types["view"], wording: Wording<Types>): Selection<Types["move"]> | null;
  /** For a card with several moves: the question, and each move's button. */
  ways?: {
    question(): string;
    label(move: Types["move"], view: Types["view"]): ComponentChildren;
  };
  /** Whether it is played in tricks, so that the last one can be looked at again. */
  tricks?: boolean;
  /** Whether the viewer may drag their hand into an order of their own. */
  reorders?: boolean;
  scoring: Scoring<Types>;
  /** How far the game has got. Without it, the round's title. */
  progress?(view: Types["view"], text: Types["text"]): string;
  /** What that means, for a touch on it. Without it, what a hand is. */
  progressMeaning?(view: Types["view"]): string;

  /** Pictures to dwell on, one after another, on the way to this view's own. */
  interludes?(
    events: readonly Types["event"][],
    view: Types["view"],
    wording: Wording<Types>,
  ): Picture<Types["move"]>[];
  /** For an event that moves no card, such as a bid. */
  sound?(event: Types["event"]): Sound | undefined;

  /** Shown where the picture asks for them. */
  Panel?(props: PlayProps<Types>): JSX.Element | null;
  Strip?(props: PlayProps<Types>): JSX.Element | null;
  /** More to look back on, under the last trick. */
  Recap?(props: PlayProps<Types>): JSX.Element | null;
  /** The keys of its `Panel`. */
  keys?(text: Types["text"]): KeyHelp[];
}
