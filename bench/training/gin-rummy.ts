/**
 * Trains the model of Gin Rummy's `hard` bot and rewrites its weights: `node bench/training/gin-rummy.ts SEED [HANDS]`.
 * A run goes on from the weights as they are, or starts afresh if their number no longer fits.
 * It plays itself, and learns by TD(lambda). In half of the hands one seat knocks at its first chance, as most people do.
 */
import { writeFileSync } from "node:fs";
import * as v from "valibot";
import { codeOf } from "#shared/games/gin-rummy/bots/deadwood.ts";
import { type Model, type Weighed, weigh } from "#shared/games/gin-rummy/bots/hard.ts";
import {
  KNOCK,
  levelsOf,
  PLAY_ON,
  POINTS,
  pointsOf,
  ROW,
  UNITS,
} from "#shared/games/gin-rummy/bots/network.ts";
import { INPUTS } from "#shared/games/gin-rummy/bots/prospects.ts";
import { CLUES, type Reading } from "#shared/games/gin-rummy/bots/reading.ts";
import { MODEL } from "#shared/games/gin-rummy/bots/weights.ts";
import { optionsSchema } from "#shared/games/gin-rummy/options.ts";
import { deal, type HandMove, play, view } from "#shared/games/gin-rummy/rules.ts";
import { scoreHand } from "#shared/games/gin-rummy/scoring.ts";
import type { State } from "#shared/games/gin-rummy/types.ts";
import { at, best, range } from "#shared/lists.ts";
import { fraction, pick, seeded } from "#shared/random/random.ts";

const HANDS = Number(process.argv[3] ?? 60_000);
const RATE = 0.003;
/** How much of a later decision's surprise is passed back to the one before. */
const CARRY = 0.5;
/** One move in this many is made at random, among discards within `SLACK` of the least deadwood. */
const TRIALS = 25;
const SLACK = 10;
const OKLAHOMA_HANDS = 9;

const random = seeded(Number(process.argv[2] ?? 1));
const fresh = MODEL.network.length !== UNITS * ROW;
const model: Model = fresh
  ? {
      clues: range(CLUES).map(() => 0),
      network: range(UNITS * ROW).map(() => (fraction(random) - 0.5) * 0.3),
    }
  : MODEL;

/** One step of gradient descent on the squared error. */
function learn(inputs: number[], output: number, target: number, rate: number): void {
  const { network } = model;
  const levels = levelsOf(network, inputs);
  const step = (rate * (target - pointsOf(network, levels, output))) / POINTS;
  for (const [unit, level] of levels.entries()) {
    if (level === 0) continue;
    const weight = at(network, unit * ROW + output);
    network[unit * ROW + output] = weight + step * level;
    for (let input = 0, index = unit * ROW; input < INPUTS; input++, index++)
      network[index] = (network[index] ?? 0) + step * weight * (inputs[input] ?? 0);
  }
}

function learnClues(reading: Reading, other: number[], rate: number): void {
  const clues: number[] = [];
  for (const code of reading.unseen) {
    const surprise = +other.includes(code) - reading.held(code);
    reading.cluesTo(code, clues);
    for (let clue = 0; clue < CLUES; clue++)
      model.clues[clue] = at(model.clues, clue) + rate * surprise * at(clues, clue);
  }
}

function after(state: State, seat: number, move: HandMove): State {
  const played = play(state, seat, move);
  if (!played.ok) throw new Error(played.error.code);
  return played.state;
}

function leadOf(finished: State, seat: number): number {
  const { scores } = scoreHand(finished);
  return at(scores, seat) - at(scores, 1 - seat);
}

function playHand(number: number, rate: number): void {
  const options = v.parse(optionsSchema, { oklahoma: number % OKLAHOMA_HANDS === 0 });
  let state = deal({ options, seats: 2, round: 1, dealer: random.below(2), past: [] }, random);
  const hasty = number % 2 === 0 ? 1 : null;
  const decisions: { seat: number; chosen: Weighed; top: Weighed }[] = [];
  for (let [seat] = state.due; seat !== undefined; [seat] = state.due) {
    const { moves, reading } = weigh(view(state, seat), model, SLACK);
    const knocks = moves.filter(({ move }) => move.type === "knock");
    const top = best(seat === hasty && knocks.length > 0 ? knocks : moves, ({ value }) => value);
    const chosen = seat !== hasty && random.below(TRIALS) === 0 ? pick(moves, random) : top;
    if (random.below(8) === 0) learnClues(reading, at(state.hands, 1 - seat).map(codeOf), rate);
    if (knocks.length > 0) {
      const { move, inputs } = pick(knocks, random);
      learn(inputs, KNOCK, leadOf(after(state, seat, move), seat), rate);
    }
    if (seat !== hasty) decisions.push({ seat, chosen, top });
    state = after(state, seat, chosen.move);
  }
  const lead = leadOf(state, 0);
  const targets = [lead, -lead];
  for (const { seat, chosen, top } of decisions.toReversed()) {
    const { type } = chosen.move;
    const target = at(targets, seat);
    if (type !== "knock" && type !== "take") learn(chosen.inputs, PLAY_ON, target, rate);
    const carry = chosen === top ? Math.sqrt(CARRY) : 0;
    targets[seat] = top.value + carry * (target - top.value);
  }
}

for (let hand = 0; hand < HANDS; hand++) playHand(hand, RATE * (1 - hand / HANDS));

const line = (weights: number[]): string => weights.map((each) => +each.toFixed(3)).join(",");
const rows = range(UNITS).map((unit) => line(model.network.slice(unit * ROW, (unit + 1) * ROW)));
writeFileSync(
  new URL("../../shared/games/gin-rummy/bots/weights.ts", import.meta.url),
  `/** Fitted by \`bench/training/gin-rummy.ts\`. \`reading.ts\` and \`network.ts\` give the layout. */
// biome-ignore format: one unit a line
export const MODEL = {
  clues: [${line(model.clues)}],
  network: [\n${rows.map((row) => `    ${row},\n`).join("")}  ],
};\n`,
);
