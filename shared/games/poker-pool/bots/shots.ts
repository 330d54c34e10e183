/** Choosing a shot. A value is what the shot is expected to add to the shooter's prospects. */

import { at, range } from "#shared/lists.ts";
import { fraction, type Random } from "#shared/random/random.ts";
import { type Aim, aimsOf, cueOf, headingOf, shotOf, vectorOf } from "../aims.ts";
import { feelOf } from "../feel.ts";
import type { Shot } from "../moves.ts";
import { roll } from "../physics/solver.ts";
import type { Spin } from "../physics/spin.ts";
import { distance } from "../physics/table.ts";
import { CUE } from "../spots.ts";
import type { PoolState } from "../types.ts";
import { type Ambition, appraiser } from "./prospects.ts";

export interface Skill extends Ambition {
  /** The spread of its aim, in radians. */
  error: number;
  /** How much it cares which card it gets, from 0 to 1. */
  greed: number;
  /** How many of the best-looking shots it rolls in its head first. */
  tries: number;
  /** Whether it tries several powers, and weighs the shot that each would leave. */
  looksAhead: boolean;
  /** On how many of its best pots it tries spin, to be left a better shot. */
  spins: number;
}

export interface Plan {
  move: Shot;
  value: number;
}

/** What any card is worth for keeping the table. */
const TEMPO = 0.06;
const TRICK_SHOTS = 48;
const POWERS = [1, 0.82, 1.3];
const SPINS: readonly Spin[] = [
  [0, 0.9],
  [0, -0.9],
  [0.7, 0.5],
  [-0.7, 0.5],
];

const chanceOf = ({ tolerance }: Aim, error: number): number =>
  1 - Math.exp(-((tolerance / error) ** 1.3));

/** A miss matters more the nearer it brings the limit. Once a turn has scored, there is none. */
const missCost = ({ misses, shooter, feel }: PoolState): number =>
  at(misses, shooter) + 1 >= feelOf({ feel }).missLimit ? 1 : 0.08 * (1 + at(misses, shooter));

export function judge(state: PoolState, skill: Skill) {
  const { now, after } = appraiser(state, skill);
  const failure = state.turn === "scoring" ? 0 : -missCost(state);
  const gain = (pot: Parameters<typeof after>[0]): number | null => {
    const value = after(pot);
    return value === null ? null : TEMPO + skill.greed * (value - now);
  };

  /** The open pots, best first, by geometry alone. */
  const survey = (table: PoolState, ifMissed: number) =>
    aimsOf(table)
      .flatMap((aim) => {
        const worth = aim.tolerance > 0 ? gain(aim) : null;
        const chance = chanceOf(aim, skill.error);
        return worth === null
          ? []
          : { aim, chance, value: chance * worth + (1 - chance) * ifMissed };
      })
      .sort((a, b) => b.value - a.value);

  /** What a shot gives if it is struck true. */
  function outcomeOf(shot: Shot, toBeat = 0): number {
    const start = state.balls.with(CUE, shot.from ?? cueOf(state));
    const { balls, pots } = roll(start, shot, feelOf(state));
    if (!balls[CUE]) return -missCost(state) - TEMPO;
    const gains = pots.flatMap((pot) => gain(pot) ?? []);
    if (gains.length === 0) return failure;
    // A second card from the same shot takes a place in the hand that was not planned for.
    const worth = gains.length > 1 && skill.wary ? Math.min(...gains) - TEMPO : at(gains, 0);
    const [next] =
      skill.looksAhead && worth > toBeat / 2 ? survey({ ...state, balls, inHand: null }, 0) : [];
    return worth + 0.3 * Math.max(0, next?.value ?? 0);
  }

  /** Fans shots across the balls that it wants most, to find banks, kisses and combinations. */
  function trickShots(toBeat: number): Plan[] {
    const cue = cueOf(state);
    const wanted = state.balls.flatMap((point, ball) => {
      const worth = Math.max(...state.pockets.map((_, pocket) => gain({ ball, pocket }) ?? 0));
      return point && ball !== CUE && worth > toBeat ? { point, worth } : [];
    });
    const targets = wanted.sort((a, b) => b.worth - a.worth).slice(0, 3);
    const each = Math.floor(TRICK_SHOTS / targets.length);
    return targets.flatMap(({ point }) => {
      const heading = headingOf({ from: cue, ghost: point });
      const spread = Math.asin(Math.min(1, feelOf(state).ballSize / distance(cue, point)));
      return range(each).map((step): Plan => {
        const vector = vectorOf(
          heading + spread * ((2 * step + 1) / each - 1) * 0.9,
          step % 2 ? 0.7 : 0.85,
        );
        const move: Shot = { type: "shoot", vector };
        return { move, value: 0.85 * outcomeOf(move, toBeat) + 0.15 * failure };
      });
    });
  }

  function plans(random: Random): Plan[] {
    const aims = survey(state, failure);
    if (skill.tries === 0 && aims.length > 0)
      return aims.map(({ aim, value }) => ({ move: shotOf(state, aim), value }));
    const tried = (move: Shot, chance: number) => ({
      move,
      chance,
      value: chance * outcomeOf(move) + (1 - chance) * failure,
    });
    const plain = aims
      .slice(0, skill.tries)
      .flatMap(({ aim, chance }) =>
        POWERS.slice(0, skill.looksAhead ? POWERS.length : 1).map((scale) =>
          tried(shotOf(state, aim, Math.min(1, aim.power * scale)), chance),
        ),
      );
    const spun = plain
      .toSorted((a, b) => b.value - a.value)
      .slice(0, skill.spins)
      .flatMap(({ move, chance }) => SPINS.map((spin) => tried({ ...move, spin }, chance)));
    const direct: Plan[] = [...plain, ...spun];
    if (skill.looksAhead)
      direct.push(...trickShots(Math.max(0, ...direct.map(({ value }) => value))));
    if (direct.some(({ value }) => value > 0)) return direct;
    // With nothing direct, a few hard shots at random may find a bank or a lucky pot.
    const flukes = range(1 + 3 * skill.tries).map((): Plan => {
      const move: Shot = { type: "shoot", vector: vectorOf(fraction(random) * 2 * Math.PI, 0.7) };
      return { move, value: 0.3 * outcomeOf(move) + 0.7 * failure };
    });
    return [...direct, ...flukes];
  }

  return { plans, outcomeOf };
}
