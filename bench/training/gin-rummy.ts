/**
 * Trains the model of Gin Rummy's `hard` bot and rewrites its weights: `node bench/training/gin-rummy.ts SEED [HANDS]`.
 * A run goes on from the weights as they are, or starts afresh if their number no longer fits.
 * It learns by TD(lambda), in short games against each of `RIVALS` in turn.
 */
import { writeFileSync } from "node:fs";
import * as v from "valibot";
import type { Card } from "#shared/cards/cards.ts";
import { codeOf, Deadwood, fitting, holdingsOf } from "#shared/games/gin-rummy/bots/deadwood.ts";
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
import {
  deal,
  type HandMove,
  justTaken,
  knockLimit,
  lastDiscard,
  play,
  view,
} from "#shared/games/gin-rummy/rules.ts";
import { scoreHand } from "#shared/games/gin-rummy/scoring.ts";
import type { HandScore, State, View } from "#shared/games/gin-rummy/types.ts";
import { optionsSchema } from "#shared/games/gin-rummy/types.ts";
import { without } from "#shared/kit/hands.ts";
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
const GAME_HANDS = 8;
/**
 * Seat 1 is the model too, or the model knocking at its first chance, or plays as most people do:
 * it picks up only to meld, throws its highest deadwood and knocks at once.
 */
const RIVALS = ["plain", "itself", "plain", "hasty", "plain"] as const;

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

const deadwood = new Deadwood();

function plainMove(seen: View): HandMove {
  const { hand, phase, discards } = seen;
  if (phase !== "discard") {
    const code = codeOf(lastDiscard(seen));
    const melds = (fitting(holdingsOf(hand), code >> 4) >> (code & 15)) & 1;
    if (melds && (phase === "offer" || discards.length > 1)) return { type: "take" };
    return { type: phase === "offer" ? "pass" : "draw" };
  }
  const left = (card: Card): number => deadwood.of(holdingsOf(without(hand, card)));
  const free = hand.filter((card) => card !== justTaken(seen));
  const card = best(free, (each) => fraction(random) - left(each));
  return { type: left(card) <= knockLimit(seen) ? "knock" : "discard", card };
}

function playHand(number: number, past: HandScore[], rate: number): HandScore {
  const options = v.parse(optionsSchema, { oklahoma: number % OKLAHOMA_HANDS === 0 });
  let state = deal({ options, seats: 2, round: past.length + 1, dealer: number % 2, past }, random);
  const rival = at(RIVALS, Math.floor(number / GAME_HANDS) % RIVALS.length);
  const hasty = rival === "hasty" ? 1 : null;
  const decisions: { seat: number; chosen: Weighed; top: Weighed }[] = [];
  for (let [seat] = state.due; seat !== undefined; [seat] = state.due) {
    if (seat === 1 && rival === "plain") {
      state = after(state, seat, plainMove(view(state, seat)));
      continue;
    }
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
  return scoreHand(state);
}

const past: HandScore[] = [];
for (let hand = 0; hand < HANDS; hand++) {
  if (past.length === GAME_HANDS) past.length = 0;
  past.push(playHand(hand, past, RATE * (1 - hand / HANDS)));
}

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
