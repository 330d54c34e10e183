/** The whole view as passages of text. */

import type { Names, Passage } from "#shared/games/words.ts";
import { takenOf } from "#shared/kit/tricks.ts";
import { bySeat, handPassage, passage, trickPassages } from "#shared/kit/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { bidderOf, bidOf, type Call, tricksNeeded } from "../auction.ts";
import { isOfNote } from "../card-score.ts";
import { type Detention, STAKE } from "../detention.ts";
import { matchTotals, scoreBoard } from "../scoring.ts";
import { after } from "../seats.ts";
import { playOf } from "../tricks.ts";
import type { View } from "../types.ts";
import { terms } from "./terms.ts";

function standing({ contract, phase, calls, dealer }: View, names: Names, tricks: number): string {
  if (!contract) return t("No bid.");
  if (phase === "auction")
    return t("Highest bid: {bid}, bid by {name}.", {
      bid: terms.contract(contract),
      name: at(names, bidderOf(calls, dealer)),
    });
  return t("{contract} by {name}: {tricks} of {needed} tricks.", {
    contract: terms.contract(contract),
    name: at(names, contract.declarer),
    tricks,
    needed: tricksNeeded(contract),
  });
}

function sayCall(call: Call): string {
  const bid = bidOf(call);
  return bid
    ? terms.bid(bid)
    : t(
        "{call, select, pass {pass} double {double} redouble {redouble} detain {detain} other {flip}}",
        { call },
      );
}

const sayDetained = ({ card, faceUp }: Detention): string =>
  card
    ? t("{card} ({effect})", {
        card: cards.name(card),
        effect: terms.effect(card, faceUp ? STAKE.faceUp : STAKE.faceDown),
      })
    : t("a hidden card");

export function table(view: View, names: Names): Passage[] {
  const { board, options, dealer } = view;
  const score = scoreBoard(view, options);
  const [northSouth, eastWest] = matchTotals(view.past);
  const calls = view.phase === "auction" ? view.calls : [];
  const players = takenOf(playOf(view)).map((taken, seat) => {
    const line = t(
      "{tricks, plural, one {# trick} other {# tricks}}, {score, signed}{notedCount, plural, =0 {} other { from {noted, list}}}",
      {
        tricks: taken.length / 4,
        score: at(score.cards, seat).score,
        noted: taken.filter((card) => isOfNote(card, options.negation)).map(cards.name),
      },
    );
    return bySeat(seat, names, line);
  });
  return [
    ...passage(t("Board {board} of {boards}", { board, boards: options.boards }), [
      t("Dealer: {name}. Vulnerable: {who}.", {
        name: at(names, dealer),
        who: terms.vulnerable(view.vulnerable, names),
      }),
      standing(view, names, score.tricks),
      t("Match: {first} {northSouth, figure}, {second} {eastWest, figure}.", {
        first: terms.team(0, names),
        second: terms.team(1, names),
        northSouth,
        eastWest,
      }),
    ]),
    ...passage(
      t("Auction"),
      calls.map((call, turn) => bySeat(after(dealer, turn), names, sayCall(call))),
    ),
    ...passage(
      t("Detentions"),
      view.detentions.map((each) => bySeat(each.seat, names, sayDetained(each))),
    ),
    ...passage(t("Players"), players),
    ...trickPassages(playOf(view), names),
    ...handPassage(view.hand),
  ];
}
