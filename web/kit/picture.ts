/** What a card game says lies on its table. It is plain data, and holds no position or size. */
import type { ComponentChildren } from "preact";
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Trick, WonTrick } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import type { BACK_COLOURS } from "#web/stage/cards/back-colours.ts";
import type { Art } from "#web/stage/pen.ts";

export interface Tag {
  text: string;
  /** What it means, for a touch on its seat. */
  help: string;
  /** It only adds to what the words say. */
  tone?: "good" | "bad" | "alert";
}

export interface SeatPicture {
  /** The cards, where the viewer may see them, or else how many there are. */
  hand: readonly Card[] | number;
  /** A word or two under the name, such as "Score 43". */
  detail?: string;
  /** What stands for that on a narrow plate. */
  brief?: string;
  /** How the seat stands in this round, such as "2 of 3 tricks". */
  tag?: Tag;
  /** Cards that it has won and that are worth showing. Give every seat a list, or none. */
  taken?: readonly Card[];
}

export interface Pile<Move> {
  name: string;
  /** Written under it, such as "31 left". */
  label: string;
  /** What it is for. */
  help?: string;
  count: number;
  /** The cards that show, with the top one last. Without any, the pile is face down. */
  faces?: readonly Card[];
  /** What a touch does, whenever that is legal. */
  move?: Move;
  /** A square sign on its corner, such as the suit that an eight named. */
  badge?: Art;
}

/** Groups of cards laid face up in a line, under a few words. */
export interface Melds {
  label: string;
  groups: readonly (readonly Card[])[];
  /** The hand that they are laid from. */
  seat?: Seat;
}

export interface Fact {
  label: string;
  value: ComponentChildren;
  /** What it means, for a touch on it. */
  help: string;
}

export interface Picture<Move = unknown> {
  /** The seat nearest the viewer. */
  bottom: Seat;
  seats: readonly SeatPicture[];
  dealer?: Seat;
  /** Without it, red. */
  back?: keyof typeof BACK_COLOURS;
  /** The bar over the table: trumps, the contract, the score. Four fit a phone. */
  facts: readonly Fact[];

  /** The most cards that the hand at the bottom needs room for. Few leave more to the table. */
  handSize?: number;
  /** The hand at the bottom, in groups that stand apart. Without it, the hand is sorted by suit. */
  groups?: readonly (readonly Card[])[];
  /** Cards in that hand, or in the melds, which are ringed, and a word for why. */
  marked?: { cards: readonly Card[]; meaning: string };
  /** Where cards that leave that hand unseen go to, and where new ones come from. */
  passing?: { to: Seat; from: Seat };

  /** The trick under way, and the one before it. */
  trick?: Trick;
  last?: WonTrick;
  piles?: readonly Pile<Move>[];
  /** Arrows round the piles, where play can turn round. 1 is clockwise. */
  direction?: 1 | -1;
  /** These take the middle of the table, in place of the trick and the piles. */
  melds?: readonly Melds[];
  /** A square picture over the melds, which arrives with sparks and a fanfare. */
  trophy?: Art;
  /** Whether the game's `Panel` has the middle of the table, and offers what no card does. */
  panel?: boolean;
  /** Whether the game's `Strip` has a line under the facts. */
  strip?: boolean;
}

export const countOf = ({ hand }: SeatPicture): number =>
  typeof hand === "number" ? hand : hand.length;

/** How many seats clockwise from the bottom. */
export const placeOf = (seat: Seat, { bottom, seats }: Picture): number =>
  (seat - bottom + seats.length) % seats.length;

export const playerOf = ({ leader }: Trick, order: number, { seats }: Picture): Seat =>
  (leader + order) % seats.length;

/**
 * The table as it lay in `before`, for the viewer of `after`, who has just taken the device. It
 * holds nothing of the last viewer's hand, so that none of their cards is seen to leave.
 */
export const handedOver = <Move>(before: Picture<Move>, after: Picture<Move>): Picture<Move> => ({
  ...after,
  seats: before.seats.map((each, seat) => ({
    ...each,
    hand: seat === after.bottom ? at(after.seats, seat).hand : countOf(each),
  })),
  trick: before.trick,
  last: before.last,
  piles: before.piles,
  direction: before.direction,
  melds: before.melds,
});
