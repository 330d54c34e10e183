/**
 * Trains the network of Hearts' `hard` bot and rewrites its weights: `node bench/training/hearts.ts SEED`.
 * A run goes on from the weights as they are, or starts afresh if their number no longer fits.
 * It plays itself, choosing each card by the softmax of its outputs, and learns by policy gradient
 * against a second network that predicts the result (actor-critic, with Adam).
 */
import { writeFileSync } from "node:fs";
import { DECK } from "#shared/cards/cards.ts";
import { addRows, type Facts, outputOf, SCALE, UNITS } from "#shared/games/hearts/bots/network.ts";
import { Outlook, type Pass } from "#shared/games/hearts/bots/outlook.ts";
import { leadOf, QUEEN, TWO, worthOf } from "#shared/games/hearts/bots/points.ts";
import WEIGHTS from "#shared/games/hearts/bots/weights.json" with { type: "json" };
import { PASSED } from "#shared/games/hearts/rules.ts";
import {
  codeOf,
  HEARTS,
  holds,
  lowestOf,
  read,
  toggle,
  WHOLE_SUIT,
} from "#shared/kit/bots/holdings.ts";
import { NONE, Position } from "#shared/kit/bots/position.ts";
import { at, range, sum } from "#shared/lists.ts";
import { fraction, seeded, shuffle } from "#shared/random/random.ts";

const HANDS = 200_000;
const BATCH = 200;
const RATE = 0.003;
/** The reward in points for keeping a choice open. */
const HEAT = 0.15;
/** A card's lesson that is smaller than this is mostly skipped, and otherwise made up to it. */
const SLIGHT = 0.2;
/** How much of a later decision's surprise is passed back to the one before. */
const CARRY = 0.85;
/** One hand in this many is played with the jack of diamonds. */
const JACK_HANDS = 7;

const random = seeded(Number(process.argv[2] ?? 1));
const CODES = DECK.map(codeOf);
const newPass = (places: number): Pass => ({ places, cards: new Int32Array(4), owed: 0 });
const ROWS = new Outlook(new Position(4), newPass(0)).factsOf(TWO).next;

class Learner {
  readonly network = Float64Array.from(
    range(ROWS * UNITS),
    (index) => (fraction(random) - 0.5) * (index < UNITS ? 0.6 : 0.1),
  );
  readonly #slope = new Float64Array(ROWS * UNITS);
  readonly #mean = new Float64Array(ROWS * UNITS);
  readonly #square = new Float64Array(ROWS * UNITS);
  #steps = 0;

  /** Asks for a higher output from these sums, and puts what that asks of each sum in `pulls`. */
  raise(sums: Float64Array, amount: number, pulls: Float64Array): void {
    const slope = this.#slope;
    for (let unit = 0; unit < UNITS; unit++) {
      const level = sums[unit] ?? 0;
      const passed = amount * +(level > 0);
      slope[unit] = (slope[unit] ?? 0) + passed * level;
      pulls[unit] = passed * (this.network[unit] ?? 0);
    }
  }

  pull({ rows }: Facts, pulls: Float64Array): void {
    const slope = this.#slope;
    for (const row of rows)
      for (let unit = 0, weight = row * UNITS; unit < UNITS; unit++, weight++)
        slope[weight] = (slope[weight] ?? 0) + (pulls[unit] ?? 0);
  }

  /** Whether a row's fact has ever held. */
  hasMet(row: number): boolean {
    return this.#square.subarray(row * UNITS, (row + 1) * UNITS).some((square) => square > 0);
  }

  step(rate: number): void {
    const [network, slopes, means, squares] = [this.network, this.#slope, this.#mean, this.#square];
    const size = rate * Math.sqrt(1 - 0.998 ** ++this.#steps);
    for (let index = 0; index < network.length; index++) {
      const slope = slopes[index] ?? 0;
      const mean = 0.9 * (means[index] ?? 0) + 0.1 * slope;
      const square = 0.998 * (squares[index] ?? 0) + 0.002 * slope * slope;
      means[index] = mean;
      squares[index] = square;
      network[index] =
        (network[index] ?? 0) * (1 - 0.01 * rate) + (size * mean) / (Math.sqrt(square) + 0.1);
    }
    slopes.fill(0);
  }
}

const [actor, critic] = [new Learner(), new Learner()];
if (WEIGHTS.length === ROWS * UNITS) actor.network.set(WEIGHTS.map((weight) => weight / SCALE));

/** Room for one hand's sums. Making typed arrays afresh would take most of the time. */
const spare = range(1000).map(() => new Float64Array(UNITS));
let used = 0;
const blank = (): Float64Array => at(spare, used++).fill(0);

interface Decision {
  facts: Facts;
  sums: Float64Array;
  expected: number;
  cards: { facts: Facts; sums: Float64Array; chance: number }[];
  chosen: number;
}

function decide(position: Position, pass: Pass, codes: number[], decisions: Decision[]): number {
  if (codes.length === 1) return at(codes, 0);
  const outlook = new Outlook(position, pass);
  const [shared, sums] = [blank(), blank()];
  addRows(actor.network, outlook.facts, shared);
  addRows(critic.network, outlook.facts, sums);
  let total = 0;
  const cards = codes.map((code) => {
    const card = { facts: outlook.factsOf(code), sums: blank(), chance: 0 };
    card.sums.set(shared);
    addRows(actor.network, card.facts, card.sums);
    card.chance = Math.exp(outputOf(actor.network, card.sums));
    total += card.chance;
    return card;
  });
  let [dice, chosen] = [fraction(random), 0];
  for (const [index, card] of cards.entries()) {
    card.chance /= total;
    if (dice >= 0) chosen = index;
    dice -= card.chance;
  }
  const expected = leadOf(position, position.due) + outputOf(critic.network, sums);
  decisions.push({ facts: outlook.facts, sums, expected, cards, chosen });
  return at(codes, chosen);
}

function learn(decisions: Decision[], result: number): void {
  let target = result;
  const [pulls, shared] = [blank(), blank()];
  for (const { facts, sums, expected, cards, chosen } of decisions.toReversed()) {
    const surprise = target - expected;
    target = expected + CARRY * surprise;
    critic.raise(sums, surprise, pulls);
    critic.pull(facts, pulls);
    const entropy = -sum(cards.map(({ chance }) => chance * Math.log(chance)));
    shared.fill(0);
    for (const [index, card] of cards.entries()) {
      const { chance } = card;
      const lesson =
        surprise * (+(index === chosen) - chance) - HEAT * chance * (Math.log(chance) + entropy);
      if (Math.abs(lesson) < SLIGHT * fraction(random)) continue;
      const amount = Math.sign(lesson) * Math.max(SLIGHT, Math.abs(lesson));
      actor.raise(card.sums, amount, pulls);
      actor.pull(card.facts, pulls);
      for (let unit = 0; unit < UNITS; unit++)
        shared[unit] = (shared[unit] ?? 0) + (pulls[unit] ?? 0);
    }
    actor.pull(facts, shared);
  }
}

function handOf({ hands, due }: Position): number[] {
  const codes: number[] = [];
  for (let suit = 0; suit < 4; suit++)
    for (let rest = read(hands, due * 4 + suit); rest; rest &= rest - 1)
      codes.push(suit * 16 + lowestOf(rest));
  return codes;
}

/** Under the default rules. */
function playable(position: Position): number[] {
  const { count, led, live } = position;
  if (count === 0) return [TWO];
  const hand = handOf(position);
  const following = hand.filter((code) => code >> 4 === led);
  if (following.length > 0) return following;
  const noHearts = count < 4 || (led === NONE && live[HEARTS] === WHOLE_SUIT);
  const allowed = hand.filter((code) =>
    code >> 4 === HEARTS ? !noHearts : code !== QUEEN || count >= 4,
  );
  return allowed.length > 0 ? allowed : hand;
}

function playHand(number: number): void {
  used = 0;
  const position = new Position(4, worthOf({ jackOfDiamonds: number % JACK_HANDS === 0 }));
  const { hands } = position;
  for (const [index, code] of shuffle(CODES, random).entries()) toggle(hands, index & 3, code);
  const places = number & 3;
  const seats = range(4).map(() => ({ pass: newPass(places), decisions: [] as Decision[] }));
  for (const [seat, { pass, decisions }] of seats.entries()) {
    position.due = seat;
    for (pass.owed = places ? PASSED : 0; pass.owed > 0; pass.owed--) {
      const code = decide(position, pass, handOf(position), decisions);
      toggle(hands, seat, code);
      toggle(pass.cards, 0, code);
    }
  }
  for (const [seat, { pass }] of seats.entries())
    for (const code of CODES)
      if (holds(pass.cards, 0, code)) toggle(hands, (seat + places) & 3, code);
  position.due = range(4).findIndex((seat) => holds(hands, seat, TWO));
  while (position.count < position.total) {
    const { pass, decisions } = at(seats, position.due);
    position.play(decide(position, pass, playable(position), decisions));
  }
  for (const [seat, { decisions }] of seats.entries()) learn(decisions, leadOf(position, seat));
}

function save(): void {
  const rows = range(ROWS).map((row) => {
    const weights = [...actor.network.subarray(row * UNITS, (row + 1) * UNITS)];
    return `  ${weights.map((weight) => (actor.hasMet(row) ? Math.round(weight * SCALE) : 0)).join(",")}`;
  });
  writeFileSync(
    new URL("../../shared/games/hearts/bots/weights.json", import.meta.url),
    `[\n${rows.join(",\n")}\n]\n`,
  );
}

for (let hand = 1; hand <= HANDS; hand++) {
  playHand(hand);
  if (hand % BATCH > 0) continue;
  const rate = RATE * (1 - hand / HANDS);
  critic.step(rate);
  // The critic starts from nothing in each run, so the actor eases in.
  actor.step(rate * Math.min(1, (20 * hand) / HANDS));
  if (hand % (HANDS / 5) > 0) continue;
  save();
  console.error(`Played ${hand} of ${HANDS} hands`);
}
