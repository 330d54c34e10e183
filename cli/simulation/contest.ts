/** Many games between the same bots, and what they show. */
import * as v from "valibot";
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { decisionsOf } from "#shared/games/playout.ts";
import { seatingOf, sidesOf } from "#shared/games/seating.ts";
import { at, range, sum } from "#shared/lists.ts";
import { type Random, seeded } from "#shared/random/random.ts";
import { type Estimate, mean, rate, ratio } from "./statistics.ts";

/** Who plays whom. Each team has a bot for each seat of a side, and takes every side in turn. */
export interface Lineup {
  sides: Seat[][];
  teams: string[][];
}

/** Too few bots for a table take its seats in turn: two against two, at a table of four. */
function alternating(bots: readonly string[], sizes: readonly number[]): Lineup | null {
  const seats = sizes.find((size) => size % bots.length === 0);
  if (!seats || bots.length < 2) return null;
  const sides = bots.map((_, n) => range(seats).filter((seat) => seat % bots.length === n));
  return { sides, teams: sides.map((side, n) => side.map(() => at(bots, n))) };
}

/** Gives each bot a whole side if it can, and otherwise seats. Null if neither fits the game. */
export function lineUp(
  game: AnyGame,
  bots: readonly string[],
  options: unknown = v.parse(game.options, {}),
): Lineup | null {
  const { min, max, usual } = seatingOf(game, options);
  const sidesAt = (seats: number): Seat[][] => sidesOf(game, seats, options);

  const sizes = [usual, ...range(max + 1).slice(min)];
  const whole = sizes.map(sidesAt).find((sides) => sides.length === bots.length);
  // Where everyone is on one side, a single bot plays alone.
  if (whole && bots.length > 1)
    return { sides: whole, teams: whole.map((side, n) => side.map(() => at(bots, n))) };

  const partnered = sidesAt(usual).length < usual;
  if (!sizes.includes(bots.length)) return partnered ? null : alternating(bots, sizes);
  const sides = sidesAt(bots.length);
  return { sides, teams: sides.map((side) => side.map((seat) => at(bots, seat))) };
}

export interface Contest {
  lineup: Lineup;
  options: unknown;
  games: number;
  seed: number;
  progress?(result: SimulatedGame): void;
}

export interface SimulatedGame {
  /** Both count from 1. Games of one deal were dealt the same cards. */
  number: number;
  deal: number;
  /** Null unless the game is played in hands. */
  hands: number | null;
  /** By team: its seats' mean score, and its share of the win. */
  scores: number[];
  wins: number[];
}

interface Figures {
  score: Estimate;
  /** How much better it scored than the mean of the other teams. Null if there are none. */
  lead: Estimate | null;
}

export interface TeamResult extends Figures {
  bots: string[];
  /** A win shared by several sides is split between them. */
  wins: number;
  winRate: Estimate;
  perHand: Figures | null;
}

export interface Results {
  teams: TeamResult[];
  hands: number | null;
  /** The game's own counts, as means per game. */
  tally: Record<string, number>;
}

/** A move that is wanted of the bot at `place` in a team. */
export interface Question {
  team: number;
  place: number;
  /** Of the game, from 1. */
  number: number;
  seat: Seat;
  view: unknown;
  /** All of this game's so far, secrets included. */
  events: readonly unknown[];
  random: Random;
}

const SEEDS = 2 ** 32;

function teamResults(game: AnyGame, teams: string[][], deals: SimulatedGame[][]): TeamResult[] {
  const games = deals.flat();
  const perGame = (figure: (result: SimulatedGame) => number): Estimate =>
    mean(deals.map((deal) => deal.map(figure)));
  const perHand = (figure: (result: SimulatedGame) => number): Estimate =>
    ratio(deals.map((deal) => [sum(deal.map(figure)), sum(deal.map(({ hands }) => hands ?? 0))]));

  return teams.map((bots, team) => {
    const leadOf = ({ scores }: SimulatedGame): number => {
      const above = at(scores, team) - sum(scores.toSpliced(team, 1)) / (teams.length - 1);
      return game.bestScore === "high" ? above : -above;
    };
    const figures = (estimate: typeof perGame): Figures => ({
      score: estimate(({ scores }) => at(scores, team)),
      lead: teams.length > 1 ? estimate(leadOf) : null,
    });
    const wins = sum(games.map((result) => at(result.wins, team)));
    return {
      bots,
      wins,
      winRate: rate(wins, games.length),
      ...figures(perGame),
      perHand: game.rounds ? figures(perHand) : null,
    };
  });
}

/** Plays the contest, stopping at each decision until it is given the move. */
export function* questionsOf(game: AnyGame, contest: Contest): Generator<Question, Results> {
  const { lineup, options, games } = contest;
  const { sides, teams } = lineup;
  const seeds = seeded(contest.seed);
  // Playing a deal from every side cancels the luck of the hands.
  const gamesPerDeal = game.sides || game.privateHands ? sides.length : 1;
  const tally = new Map<string, number>();
  const deals: SimulatedGame[][] = [];
  let allHands = 0;

  let deal = 0;
  for (let played = 0; played < games; played++) {
    if (played % gamesPerDeal === 0) {
      deal = seeds.below(SEEDS);
      deals.push([]);
    }
    const number = played + 1;
    const seats = teams.map((_, team) => at(sides, (team + played) % sides.length));
    const random = seeded(seeds.below(SEEDS));
    const events: unknown[] = [];
    const decisions = decisionsOf(game, sides.flat().length, {
      options,
      deals: seeded(deal),
      watch: (step) => events.push(...step.events),
    });
    let next = decisions.next();
    while (!next.done) {
      const { seat, view } = next.value;
      const team = seats.findIndex((side) => side.includes(seat));
      const place = at(seats, team).indexOf(seat);
      next = decisions.next(yield { team, place, number, seat, view, events, random });
    }

    const { state, outcome } = next.value;
    const won = seats.map((side) => side.filter((seat) => outcome.winners.includes(seat)).length);
    const result: SimulatedGame = {
      number,
      deal: deals.length,
      hands: game.rounds?.(state) ?? null,
      scores: seats.map((side) => sum(side.map((seat) => at(outcome.scores, seat))) / side.length),
      wins: won.map((share) => share && share / sum(won)),
    };
    deals.at(-1)?.push(result);
    allHands += result.hands ?? 0;
    for (const [label, count] of Object.entries(game.tally?.(events, state) ?? {}))
      tally.set(label, (tally.get(label) ?? 0) + count);
    contest.progress?.(result);
  }

  return {
    teams: teamResults(game, teams, deals),
    hands: game.rounds ? allHands : null,
    tally: Object.fromEntries([...tally].map(([label, count]) => [label, count / games])),
  };
}

export function botsMove(game: AnyGame, { teams }: Lineup, question: Question): unknown {
  const name = at(at(teams, question.team), question.place);
  const bot = game.bots[name];
  if (!bot) throw new Error(`${game.title} has no bot called ${name}`);
  return bot(question.view, question.random);
}

/** A contest between the game's own bots. */
export function runContest(game: AnyGame, contest: Contest): Results {
  const questions = questionsOf(game, contest);
  let next = questions.next();
  while (!next.done) next = questions.next(botsMove(game, contest.lineup, next.value));
  return next.value;
}
