/**
 * Fits the network of Golf's `hard` bot and rewrites its weights: `node bench/training/golf.ts`.
 * Each round plays holes with the network so far, then moves each prediction towards what the
 * following turns showed (temporal differences).
 */
import { writeFileSync } from "node:fs";
import * as v from "valibot";
import type { Bot } from "#shared/games/game.ts";
import { expert, HARD } from "#shared/games/golf/bots/hard/index.ts";
import { activation, predict } from "#shared/games/golf/bots/hard/network.ts";
import { kindOf } from "#shared/games/golf/bots/hard/odds.ts";
import { features, isLastTurn, lead, readOutlook } from "#shared/games/golf/bots/hard/outlook.ts";
import { prospects } from "#shared/games/golf/bots/hard/prospects.ts";
import { rateMoves } from "#shared/games/golf/bots/hard/rate.ts";
import golf from "#shared/games/golf/index.ts";
import type { Move } from "#shared/games/golf/moves.ts";
import { JOKER_MODES } from "#shared/games/golf/options.ts";
import type { View } from "#shared/games/golf/types.ts";
import { playOut } from "#shared/games/playout.ts";
import { at, best, range } from "#shared/lists.ts";
import { fraction, pick, seeded, shuffle } from "#shared/random/random.ts";

const UNITS = 24;
const INPUTS = 24;
const ROUNDS = 16;
const HOLES_PER_ROUND = 2000;
const ROUNDS_REMEMBERED = 5;
/** How much of a later turn's surprise is passed back to the turn before. */
const CARRY = 0.6;
/** One swap or discard in this many is made at random, to learn what poor moves cost. */
const EXPLORE = 8;

interface Sample {
  inputs: number[];
  target: number;
}

const random = seeded(1);
const network = range(UNITS).map(() =>
  Float64Array.from(range(INPUTS + 2), () => (fraction(random) - 0.5) * 0.4),
);
const judgement = { ...HARD, network };
const learner = expert(judgement);

/** Plays like `hard`, and notes each turn's prediction and how far the next turn bore it out. */
function recorder(turns: (Sample & { expected: number; surprise: number })[]): Bot<View, Move> {
  return (view) => {
    if (view.phase === "opening") return golf.bots.normal(view, random);
    if (view.reshuffled || view.held?.from === "discard") return note(view, learner(view, random));
    const rated = rateMoves(view, judgement);
    const { move, value } = best(rated, (each) => each.value);
    const last = turns.at(-1);
    if (!view.held && last) last.surprise = value - last.expected;
    return note(view, view.held && random.below(EXPLORE) === 0 ? pick(rated, random).move : move);
  };

  function note(view: View, move: Move): Move {
    if (!view.held || view.reshuffled) return move;
    const outlook = readOutlook(view);
    const card = kindOf(view.held.card);
    const grid = move.type === "swap" ? outlook.grid.with(move.position, card) : outlook.grid;
    if (isLastTurn(outlook, grid)) return move;
    const own = prospects(grid, outlook.odds);
    const discard = move.type === "swap" ? at(outlook.grid, move.position) : card;
    const inputs = features(outlook, own, discard);
    const target = predict(network, inputs);
    turns.push({ inputs, target, expected: lead(outlook, own) + target, surprise: 0 });
    return move;
  }
}

function playHole(): Sample[] {
  const seats = pick([2, 2, 2, 2, 2, 2, 3, 4, 4, 5, 6], random);
  const varied = {
    decks: 1 + random.below(3),
    initialFlips: random.below(3),
    jokers: pick(JOKER_MODES, random),
    superKings: random.below(3) === 0,
    tenPenny: random.below(3) === 0,
  };
  const usual = { decks: seats < 4 ? 1 : 2 };
  const options = v.parse(golf.options, { ...(random.below(5) ? usual : varied), holes: 1 });
  const turns: Parameters<typeof recorder>[0] = [];
  const bots = shuffle([recorder(turns), ...range(seats - 1).map(() => golf.bots.normal)], random);
  playOut(golf, { options, bots, deals: random, choices: random });

  let carried = 0;
  for (const turn of turns.toReversed()) {
    carried = turn.surprise + CARRY * carried;
    turn.target += carried;
  }
  return turns;
}

function fit(samples: Sample[], rate: number): void {
  for (const { inputs, target } of shuffle(samples, random)) {
    const step = rate * (target - predict(network, inputs));
    for (const unit of network) {
      const level = activation(unit, inputs);
      if (level === 0) continue;
      const pull = step * (unit[0] ?? 0);
      unit[0] = (unit[0] ?? 0) + step * level;
      unit[1] = (unit[1] ?? 0) + pull;
      for (let index = 0; index < INPUTS; index++)
        unit[index + 2] = (unit[index + 2] ?? 0) + pull * (inputs[index] ?? 0);
    }
  }
}

const rounds: Sample[][] = [];
for (const round of range(ROUNDS)) {
  rounds.push(range(HOLES_PER_ROUND).flatMap(playHole));
  const samples = rounds.slice(-Math.min(ROUNDS_REMEMBERED, 1 + (round >> 1))).flat();
  for (const rate of [1e-3, 5e-4, 2e-4, 3e-5]) fit(samples, rate);
  console.error(`Round ${round + 1} of ${ROUNDS}: fitted to ${samples.length} turns`);
}

const rows = network.map(
  (unit) => `  [${[...unit].map((w) => Math.round(w * 1000)).join(", ")}],\n`,
);
writeFileSync(
  new URL("../../shared/games/golf/bots/hard/weights.ts", import.meta.url),
  `/** In thousandths, fitted by \`bench/training/golf.ts\`. \`network.ts\` gives the layout. */
// biome-ignore format: one unit a line
export const WEIGHTS = [\n${rows.join("")}];\n`,
);
