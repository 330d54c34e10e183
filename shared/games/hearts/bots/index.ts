import { type Card, suitOf } from "#shared/cards/cards.ts";
import { CARDS, holdingsOf, toggle, WHOLE_SUIT } from "#shared/kit/bots/holdings.ts";
import { heightOf, sortHand } from "#shared/kit/hands.ts";
import { suitLed } from "#shared/kit/tricks.ts";
import { at, best, range } from "#shared/lists.ts";
import { PASSED, tricks } from "../rules.ts";
import type { Move, View } from "../types.ts";
import { positionOf } from "./points.ts";
import { mostDangerous, NOTHING, policyFor } from "./policy.ts";

export { rate } from "./hard.ts";

const WHOLE_DECK = new Int32Array(4).fill(WHOLE_SUIT);

const passOf = (cards: Card[]): Move => ({ type: "pass", cards: sortHand(cards) });

/** A beginner passes their highest cards, always plays low, and throws high. */
function easy(view: View): Move {
  const { hand, phase } = view;
  if (phase === "pass")
    return passOf(hand.toSorted((a, b) => heightOf(b) - heightOf(a)).slice(0, PASSED));
  const led = suitLed(view);
  const keenness = (card: Card) =>
    led === null || suitOf(card) === led ? -heightOf(card) : heightOf(card);
  return { type: "play", card: best(tricks.playable(hand, view), keenness) };
}

function normal(view: View): Move {
  if (view.phase !== "pass")
    return { type: "play", card: at(CARDS, policyFor(view.options)(positionOf(view))) };
  const hand = holdingsOf(view.hand);
  return passOf(
    range(PASSED).map(() => {
      const code = mostDangerous(hand, 0, WHOLE_DECK, NOTHING);
      toggle(hand, 0, code);
      return at(CARDS, code);
    }),
  );
}

export const bots = { easy, normal };
