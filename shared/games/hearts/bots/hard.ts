/** `hard`: a trained network's first impression of each move, checked by playing guessed deals out. */
import type { Card } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import { codeOf, holdingsOf } from "#shared/kit/bots/holdings.ts";
import { rateCards } from "#shared/kit/bots/sampling.ts";
import { sortHand, without } from "#shared/kit/hands.ts";
import { at, sum } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { PASSED, receiverOf, tricks } from "../rules.ts";
import type { Move, View } from "../types.ts";
import { misfitOf } from "./inference.ts";
import { addRows, outputOf, SCALE, UNITS } from "./network.ts";
import { Outlook } from "./outlook.ts";
import { leadOf, positionOf } from "./points.ts";
import { policyFor } from "./policy.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const EFFORT = { cards: 30_000, deals: 200 };
/** How many cards are considered at each of a pass's three choices. */
const BREADTH = 3;
/** What the two opinions are worth in points, by least squares against how hands then went. */
const [PER_LOG, PER_PLAYED_POINT] = [0.22, 0.56];

/** The logarithm of the chance that the network would choose each card, likeliest first. */
function impressionsOf(view: View, cards: Card[]): { card: Card; log: number }[] {
  const outlook = new Outlook(positionOf(view), {
    places: receiverOf(0, view),
    cards: holdingsOf(view.passed),
    owed: view.phase === "pass" ? PASSED - view.passed.length : 0,
  });
  const shared = new Float64Array(UNITS);
  addRows(WEIGHTS, outlook.facts, shared);
  const outputs = cards.map((card) => {
    const sums = shared.slice();
    addRows(WEIGHTS, outlook.factsOf(codeOf(card)), sums);
    return outputOf(WEIGHTS, sums) / SCALE ** 2;
  });
  const whole = Math.log(sum(outputs.map(Math.exp)));
  return cards
    .map((card, index) => ({ card, log: at(outputs, index) - whole }))
    .sort((a, b) => b.log - a.log);
}

/** The network passes a card at a time, so a pass's chance is summed over the orders that reach it. */
function ratePasses(view: View): RatedMove<Move>[] {
  let passes = [{ passed: view.passed, chance: 1 }];
  for (let step = 0; step < PASSED; step++) {
    const reached = new Map<string, (typeof passes)[number]>();
    for (const { passed, chance } of passes) {
      const hand = without(view.hand, ...passed);
      for (const { card, log } of impressionsOf({ ...view, hand, passed }, hand).slice(
        0,
        BREADTH,
      )) {
        const cards = sortHand([...passed, card]);
        const before = reached.get(cards.join())?.chance ?? 0;
        reached.set(cards.join(), { passed: cards, chance: before + chance * Math.exp(log) });
      }
    }
    passes = [...reached.values()];
  }
  return passes.map(({ passed, chance }) => ({
    move: { type: "pass", cards: passed },
    value: PER_LOG * Math.log(chance),
  }));
}

export function rate(view: View, random: Random): RatedMove<Move>[] {
  if (view.phase === "pass") return ratePasses(view);
  const start = positionOf(view);
  const impressions = impressionsOf(view, tricks.playable(view.hand, view));
  const rated = rateCards(
    impressions.map(({ card }) => card),
    random,
    {
      start,
      policy: policyFor(view.options),
      value: (finished) => leadOf(finished, start.due),
      effort: EFFORT,
      misfit: misfitOf(view, start),
    },
  );
  return rated.map(({ move, value }, index) => ({
    move,
    value: PER_PLAYED_POINT * value + PER_LOG * at(impressions, index).log,
  }));
}
