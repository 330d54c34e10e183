/** A challenge is a set table, a hand to make and a number of shots. Potted balls stay down. */

import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { FIRST_FEEL } from "../feel.ts";
import { classRank, HAND_CLASSES } from "../hands.ts";
import { setUpSolo } from "../setup.ts";
import { CUE, lying } from "../spots.ts";
import type { Ending, PoolState, State } from "../types.ts";
import { type ChallengeId, LAYOUTS, type Layout } from "./layouts.ts";

export interface Challenge extends Layout {
  id: ChallengeId;
}

export const CHALLENGES: readonly Challenge[] = LAYOUTS;

const MOST_STARS = 3;

/** Each shot over par costs a star. */
export const shotLimit = ({ par }: Challenge): number => par + MOST_STARS - 1;

export const challengeOf = ({ solo }: PoolState): Challenge | undefined =>
  CHALLENGES.find(({ id }) => id === solo?.challenge);

/** It is played with the numbers that it was proved solvable with, whatever the host's tuning. */
export function startChallenge(id: string, random: Random): State {
  const state = setUpSolo(random, FIRST_FEEL, id);
  const challenge = challengeOf(state);
  if (!challenge) throw new RangeError(`No challenge ${id}`);
  const { balls, hand, pockets, inHand = null } = challenge;
  return {
    ...state,
    phase: "shot",
    balls: lying(balls),
    hands: [[...hand], []],
    pockets: [...pockets],
    racing: !pockets.includes("open"),
    inHand,
  };
}

/** How a challenge has ended, if it has, once a shot is resolved. A scratch gives ball in hand. */
export function verdictOf(state: PoolState): Ending | null {
  const challenge = challengeOf(state);
  if (!challenge || !state.solo) return null;
  const made = classRank(at(state.hands, 0)) >= HAND_CLASSES.indexOf(challenge.goal);
  const bare = state.balls.every((point, ball) => ball === CUE || !point);
  const over = made || bare || state.solo.shots >= shotLimit(challenge);
  return over ? { winner: made ? 0 : 1, by: "challenge" } : null;
}

/** 0 until the hand is made. */
export function starsOf(state: PoolState): number {
  const challenge = challengeOf(state);
  if (!challenge || !state.solo || state.ending?.winner !== 0) return 0;
  return MOST_STARS - Math.max(0, state.solo.shots - challenge.par);
}
