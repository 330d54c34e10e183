/** Many games between the same bots, and what they show. */
import type { AnyGame, Bot, Seat } from "#shared/games/game.ts";
import { playOut } from "#shared/games/playout.ts";
import { at, range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { type Estimate, mean, rate } from "./statistics.ts";

/** Who plays whom. Each team has a bot for each seat of a side, and takes every side in turn. */
export interface Lineup {
  sides: Seat[][];
  teams: string[][];
}

/** Gives each bot a whole side if it can, and otherwise a seat. Null if neither fits the game. */
export function lineUp(game: AnyGame, bots: readonly string[]): Lineup | null {
  const { min, max, usual } = game.seating;
  const sidesOf = (seats: number): Seat[][] =>
    game.sides?.(seats) ?? range(seats).map((seat) => [seat]);

  const sizes = [usual, ...range(max + 1).slice(min)];
  const whole = sizes.map(sidesOf).find((sides) => sides.length === bots.length);
  // Where everyone is on one side, a single bot plays alone.
  if (whole && bots.length > 1)
    return { sides: whole, teams: whole.map((side, n) => side.map(() => at(bots, n))) };

  if (!sizes.includes(bots.length)) return null;
  const sides = sidesOf(bots.length);
  return { sides, teams: sides.map((side) => side.map((seat) => at(bots, seat))) };
}

export interface Contest {
  lineup: Lineup;
  options: unknown;
  games: number;
  seed: number;
  progress?(played: number): void;
}

export interface TeamResult {
  bots: string[];
  /** A win shared by several sides is split between them. */
  wins: number;
  winRate: Estimate;
  score: Estimate;
  /** How much better it scored than the mean of the other teams. Null if there are none. */
  lead: Estimate | null;
}

export interface Results {
  teams: TeamResult[];
  /** The game's own counts, as means per game. */
  tally: Record<string, number>;
}

const SEEDS = 2 ** 32;

function seatBots(game: AnyGame, { sides, teams }: Lineup, shift: number): Bot<unknown, unknown>[] {
  const bots: Bot<unknown, unknown>[] = [];
  teams.forEach((team, index) => {
    for (const [place, seat] of at(sides, (index + shift) % sides.length).entries()) {
      const bot = game.bots[at(team, place)];
      if (!bot) throw new Error(`${game.title} has no bot called ${team[place]}`);
      bots[seat] = bot;
    }
  });
  return bots;
}

export function runContest(game: AnyGame, contest: Contest): Results {
  const { lineup, options, games } = contest;
  const { sides, teams } = lineup;
  const seeds = seeded(contest.seed);
  // Partnerships play each deal from every side, which cancels the luck of the cards.
  const gamesPerDeal = game.sides ? sides.length : 1;
  const wins = teams.map(() => 0);
  const tally = new Map<string, number>();
  /** By deal, then game, then team. */
  const scores: number[][][] = [];

  let deal = 0;
  for (let played = 0; played < games; played++) {
    if (played % gamesPerDeal === 0) {
      deal = seeds.below(SEEDS);
      scores.push([]);
    }
    const events: unknown[] = [];
    const { state, outcome } = playOut(game, {
      options,
      bots: seatBots(game, lineup, played),
      deals: seeded(deal),
      choices: seeded(seeds.below(SEEDS)),
      watch: (step) => events.push(...step.events),
    });

    const seats = teams.map((_, team) => at(sides, (team + played) % sides.length));
    const won = seats.map((side) => Number(side.some((seat) => outcome.winners.includes(seat))));
    for (const [team, share] of won.entries())
      if (share > 0) wins[team] = at(wins, team) + share / sum(won);
    scores
      .at(-1)
      ?.push(seats.map((side) => sum(side.map((seat) => at(outcome.scores, seat))) / side.length));
    for (const [label, count] of Object.entries(game.tally?.(events, state) ?? {}))
      tally.set(label, (tally.get(label) ?? 0) + count);
    contest.progress?.(played + 1);
  }

  const meanOf = (figure: (byTeam: number[]) => number): Estimate =>
    mean(scores.map((ofDeal) => ofDeal.map(figure)));
  const leadOf = (team: number) => (byTeam: number[]) => {
    const above = at(byTeam, team) - sum(byTeam.toSpliced(team, 1)) / (teams.length - 1);
    return game.bestScore === "high" ? above : -above;
  };
  return {
    teams: teams.map((bots, team) => ({
      bots,
      wins: at(wins, team),
      winRate: rate(at(wins, team), games),
      score: meanOf((byTeam) => at(byTeam, team)),
      lead: teams.length > 1 ? meanOf(leadOf(team)) : null,
    })),
    tally: Object.fromEntries([...tally].map(([label, count]) => [label, count / games])),
  };
}
