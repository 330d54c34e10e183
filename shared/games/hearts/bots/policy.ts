/** Hearts by rule of thumb: duck, shed what is dangerous, and lead what others must beat. */
import {
  DIAMONDS,
  HEARTS,
  type Holdings,
  highestOf,
  holds,
  lengthOf,
  lowestOf,
  read,
  SPADES,
  under,
  WHOLE_SUIT,
} from "#shared/kit/bots/holdings.ts";
import { NONE, type Policy, type Position } from "#shared/kit/bots/position.ts";
import type { Options } from "../types.ts";
import { moonCard } from "./moon.ts";
import { JACK, QUEEN, SCORING, sparing, TWO } from "./points.ts";

const QUEEN_HEIGHT = QUEEN & 15;

/** How much a seat would like to be rid of its top card in a suit. */
function danger(holding: number, suit: number, unseen: number): number {
  const height = highestOf(holding);
  if (suit === SPADES && (holding | unseen) & (1 << QUEEN_HEIGHT))
    return height < QUEEN_HEIGHT ? -20 : 70 - 14 * lengthOf(under(holding, QUEEN_HEIGHT));
  if (unseen === 0) return -30;
  const exposed = lengthOf(under(unseen, lowestOf(holding))) / lengthOf(unseen);
  return height + 14 * exposed - 1.5 * lengthOf(holding) + (suit === HEARTS ? 3 : 0);
}

/** The card to throw away or to pass. `live` has the cards that have not been played. */
export function mostDangerous(
  hands: Holdings,
  seat: number,
  live: Holdings,
  barred: Holdings,
): number {
  let choice = NONE;
  let most = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    const held = read(hands, seat * 4 + suit);
    const holding = held & ~read(barred, suit);
    if (holding === 0) continue;
    const rating = danger(holding, suit, read(live, suit) & ~held);
    if (rating <= most) continue;
    most = rating;
    choice = suit * 16 + highestOf(holding);
  }
  const queenFirst = choice > QUEEN && holds(hands, seat, QUEEN) && !holds(barred, 0, QUEEN);
  return queenFirst ? QUEEN : choice;
}

export const NOTHING = new Int32Array(4);
const PRIZE = Int32Array.of(0, 1 << (JACK & 15), 0, 0);

function discard({ hands, due, live, count }: Position, options: Options): number {
  const barred = count < 4 && !options.pointsOnFirstTrick;
  if (!barred && holds(hands, due, QUEEN)) return QUEEN;
  const choice = mostDangerous(
    hands,
    due,
    live,
    barred ? SCORING : options.jackOfDiamonds ? PRIZE : NOTHING,
  );
  return choice === NONE ? mostDangerous(hands, due, live, NOTHING) : choice;
}

/** Whether a trick in this suit is likely to come to no harm from those who have yet to play. */
function isSafe(
  { place, count, led, due, live, hands, voids }: Position,
  options: Options,
): boolean {
  if (place === 3 || (count < 4 && !options.pointsOnFirstTrick)) return true;
  const unseen = read(live, led) & ~read(hands, due * 4 + led);
  if (led === HEARTS || (led === SPADES && unseen & (1 << QUEEN_HEIGHT))) return false;
  for (let later = 1; later < 4 - place; later++)
    if ((read(voids, (due + later) & 3) >> led) & 1) return false;
  return lengthOf(unseen) >= 8 - place;
}

function follow(position: Position, holding: number, options: Options): number {
  const { led, top, pot, place } = position;
  if (led === SPADES && top > QUEEN && holding & (1 << QUEEN_HEIGHT)) return QUEEN_HEIGHT;
  const harmless = sparing(holding, led, QUEEN);
  if (options.jackOfDiamonds && led === DIAMONDS && holding & read(PRIZE, DIAMONDS)) {
    const unbeaten = place === 3 || !(read(position.live, led) & ~holding & (-1 << (JACK & 15)));
    if (top < JACK && unbeaten) return JACK & 15;
    const others = sparing(holding, led, JACK);
    return highestOf(under(others, top & 15) || others);
  }
  if (pot < 0 || (pot === 0 && led !== HEARTS && isSafe(position, options)))
    return highestOf(harmless);
  const losers = under(holding, top & 15);
  if (losers) return highestOf(losers);
  if (place === 3) return highestOf(harmless);
  const belowQueen = led === SPADES && under(holding, QUEEN_HEIGHT);
  return belowQueen ? highestOf(belowQueen) : lowestOf(harmless);
}

function lead({ hands, due, live }: Position, options: Options): number {
  const queenOut = holds(live, 0, QUEEN);
  const broken = read(live, HEARTS) !== WHOLE_SUIT || (options.queenBreaks && !queenOut);
  let choice = NONE;
  let least = Number.POSITIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, due * 4 + suit);
    if (holding === 0) continue;
    const unseen = read(live, suit) & ~holding;
    const height = lowestOf(sparing(holding, suit, QUEEN));
    const below = lengthOf(under(unseen, height));
    let risk =
      unseen >> height
        ? (10 * below) / lengthOf(unseen) + 0.3 * lengthOf(holding)
        : 20 - lengthOf(unseen);
    if (suit === SPADES && queenOut)
      risk += height >= QUEEN_HEIGHT ? 50 : holding >> QUEEN_HEIGHT ? 8 : -6;
    if (suit === HEARTS && !broken) risk += 1000;
    if (risk >= least) continue;
    least = risk;
    choice = suit * 16 + height;
  }
  return choice;
}

export const policyFor =
  (options: Options): Policy =>
  (position) => {
    const { led, due, hands, count } = position;
    const urgent = moonCard(position);
    if (urgent !== NONE) return urgent;
    if (led === NONE) return count === 0 ? TWO : lead(position, options);
    const holding = read(hands, due * 4 + led);
    return holding ? led * 16 + follow(position, holding, options) : discard(position, options);
  };
