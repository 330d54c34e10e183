import { advise, type RatedMove } from "#shared/games/advice.ts";
import type { Advice, Bot } from "#shared/games/game.ts";
import { at, best, range } from "#shared/lists.ts";
import { fraction, pick, type Random } from "#shared/random/random.ts";
import { breakShot, DEGREE, vectorOf, wobble } from "../aims.ts";
import { type Feel, feelOf } from "../feel.ts";
import { classRank, HAND_CLASSES } from "../hands.ts";
import { choicesOf, isAiming, type Move, type Shot } from "../moves.ts";
import { roll } from "../physics/solver.ts";
import { lengthOf } from "../physics/table.ts";
import { CUE } from "../spots.ts";
import type { View } from "../types.ts";
import { prospect } from "./prospects.ts";
import { judge, type Skill } from "./shots.ts";
import { OPPONENTS, SKILLS } from "./skills.ts";

function stray(shot: Shot, error: number): Shot {
  const [x, y] = shot.vector;
  return { ...shot, vector: vectorOf(Math.atan2(y, x) + error, lengthOf(x, y)) };
}

function rateChoices(view: View, skill: Skill): RatedMove<Move>[] {
  const hand = at(view.hands, view.shooter);
  const rival = at(view.hands, 1 - view.shooter);
  return choicesOf(view).map((move) => {
    if (move.type === "wild") return { move, value: prospect([...hand, move.card], rival, skill) };
    if (move.type !== "discard") return { move, value: Number(move.type === "accept") / 100 };
    return {
      move,
      value: prospect(
        hand.filter((card) => card !== move.card),
        rival,
        skill,
      ),
    };
  });
}

/** A hand is good enough to rest on when it is strong, or when one more miss would lose it. */
const wouldStand = ({ hands, misses, shooter, feel }: View): boolean =>
  at(misses, shooter) + 1 >= feelOf({ feel }).missLimit ||
  classRank(at(hands, shooter)) >= HAND_CLASSES.indexOf("fullHouse");

/** Potting for its own sake is worth this much at most, which is no reason to go on. */
const POINTLESS = 0.1;

/** Looking ahead, it picks among a few breaks the one that pots without a scratch. */
function chooseBreak(view: View, skill: Skill, random: Random): Shot {
  const breaks = range(skill.looksAhead ? 5 : 1).map(() => breakShot(wobble(random) * 0.004));
  const merit = (shot: Shot): number => {
    const { balls, pots } = roll(view.balls, shot, feelOf(view));
    return balls[CUE] ? Math.min(2, pots.length) : -1;
  };
  return stray(best(breaks, merit), wobble(random) * skill.error);
}

const player =
  (skillAt: (feel: Feel) => Skill): Bot<View, Move> =>
  (view, random) => {
    const skill = skillAt(feelOf(view));
    if (!isAiming(view)) return best(rateChoices(view, skill), ({ value }) => value).move;
    if (view.phase === "break") return chooseBreak(view, skill, random);
    const [rest] = choicesOf(view);
    if (rest?.type === "stand" && wouldStand(view)) return rest;
    const plan = best(judge(view, skill).plans(random), ({ value }) => value);
    const full = at(view.hands, view.shooter).length === 5;
    if (rest?.type === "endTurn" && plan.value <= (full ? POINTLESS : 0)) return rest;
    return stray(plan.move, wobble(random) * skill.error);
  };

export const bots = {
  random: (view: View, random: Random): Move =>
    isAiming(view)
      ? {
          type: "shoot",
          vector: vectorOf(fraction(random) * 360 * DEGREE, 0.2 + 0.8 * fraction(random)),
        }
      : pick(choicesOf(view), random),
  easy: player(SKILLS.easy),
  normal: player(SKILLS.normal),
  hard: player(SKILLS.hard),
  ...Object.fromEntries(OPPONENTS.map((name) => [name, player(SKILLS[name])])),
};

export function review(view: View, move: Move, random: Random): Advice<Move> | null {
  const expert = SKILLS.hard(feelOf(view));
  if (!isAiming(view)) return advise(rateChoices(view, expert), move);
  if (view.phase === "break" || move.type !== "shoot") return null;
  const { plans, outcomeOf } = judge(view, expert);
  const named = plans(random).filter((plan) => plan.move.call);
  return advise<Move>([{ move, value: outcomeOf(move) }, ...named], move);
}
