/** The whole view as passages of text, in whichever language gives the phrases. */
import type { Card } from "../../../cards/cards.ts";
import { at } from "../../../lists.ts";
import type { Seat } from "../../game.ts";
import type { Names, Passage } from "../../words.ts";
import { bidderOf, type Call, type Contract } from "../auction.ts";
import { isOfNote } from "../card-score.ts";
import { type Detainable, STAKE } from "../detention.ts";
import { scoreBoard } from "../scoring.ts";
import { after } from "../seats.ts";
import { type Trick, takenOf, tricksOf } from "../tricks.ts";
import type { View } from "../types.ts";

interface Phrases {
  headings: Record<"auction" | "detentions" | "players" | "last" | "open" | "hand", string>;
  card(card: Card): string;
  board(view: View): string;
  /** `standing` is one of the next three. */
  facts(view: View, names: Names, standing: string): string[];
  noBid: string;
  highest(bid: Contract, bidder: string): string;
  /** `tricks` are the offense's. */
  contract(contract: Contract, names: Names, tricks: number): string;
  call(call: Call): string;
  detained(card: Detainable | null, stake: number): string;
  player(seat: Seat, tricks: number, score: number, noted: string[]): string;
}

export const describeTable =
  (say: Phrases) =>
  (view: View, names: Names): Passage[] => {
    const { won, open } = tricksOf(view);
    const score = scoreBoard(view, view.options);
    const by = (seat: Seat, what: string): string => `${at(names, seat)}: ${what}`;
    const trick = (which: Trick | undefined): string[] =>
      which?.cards.map((card, place) => by(after(which.leader, place), say.card(card))) ?? [];
    const players = takenOf(won).map((taken, seat) => {
      const noted = taken.filter((card) => isOfNote(card, view.options.negation)).map(say.card);
      return by(seat, say.player(seat, taken.length / 4, at(score.cards, seat).score, noted));
    });
    const standing = (contract: Contract): string =>
      view.phase === "auction"
        ? say.highest(contract, at(names, bidderOf(view.calls, view.dealer)))
        : say.contract(contract, names, score.tricks);
    const passages: [string, string[]][] = [
      [
        say.board(view),
        say.facts(view, names, view.contract ? standing(view.contract) : say.noBid),
      ],
      [
        say.headings.auction,
        view.phase === "auction"
          ? view.calls.map((call, turn) => by(after(view.dealer, turn), say.call(call)))
          : [],
      ],
      [
        say.headings.detentions,
        view.detentions.map(({ seat, card, faceUp }) =>
          by(seat, say.detained(card, faceUp ? STAKE.faceUp : STAKE.faceDown)),
        ),
      ],
      [say.headings.players, players],
      [say.headings.last, trick(won.at(-1))],
      [say.headings.open, trick(open)],
      [say.headings.hand, view.hand.length > 0 ? [view.hand.map(say.card).join(", ")] : []],
    ];
    return passages.flatMap(([heading, lines]) => (lines.length > 0 ? { heading, lines } : []));
  };
