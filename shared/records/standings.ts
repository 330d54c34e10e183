/** What a group's table remembers of each person, game by game. */
import type { AnyGame, BotLevel, Seat } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { at, sum } from "#shared/lists.ts";
import type { PastGame, Standing } from "#shared/protocol/api.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { type PlayerResult, playerResults } from "./player-results.ts";

/** By game, then by member, the one who played longest ago first. */
export type Standings = Record<string, (Standing & { member: string })[]>;

const FIRST_RATING = 1500;
const ELO_K = 32;
/** A bot's rating is fixed. A character counts as `normal`. */
const BOT_RATINGS: Readonly<Record<string, number>> = {
  random: 900,
  easy: 1200,
  normal: FIRST_RATING,
  hard: 1800,
} satisfies Record<BotLevel, number>;

const expected = (own: number, other: number): number => 1 / (1 + 10 ** ((other - own) / 400));

/** 1 if `seat` finished ahead of `other`, 0 if behind, and a half if level. */
function placing(
  { winners, scores, conceded }: GameResult,
  game: AnyGame,
  seat: Seat,
  other: Seat,
): number {
  const lead = (measure: (each: Seat) => number): number => measure(seat) - measure(other);
  const ahead =
    lead((each) => Number(winners.includes(each))) ||
    lead((each) => -Number(conceded.includes(each))) ||
    lead((each) => at(scores, each) * (game.bestScore === "low" ? -1 : 1));
  return (Math.sign(ahead) + 1) / 2;
}

/** The options say who were partners. */
type Rated = PastGame & { options: unknown };

/** Elo, averaged over the opponents. Where all play together, the game itself is the opponent. */
function ratingChange(
  { seat, won, left }: PlayerResult,
  own: number,
  { result, options }: Rated,
  game: AnyGame,
  ratings: readonly number[],
): number {
  const rivals = sidesOf(game, ratings.length, options)
    .filter((side) => !side.includes(seat))
    .flat();
  if (rivals.length === 0) return ELO_K * (Number(won) - expected(own, FIRST_RATING));
  const surprises = rivals.map(
    (rival) => (left ? 0 : placing(result, game, seat, rival)) - expected(own, at(ratings, rival)),
  );
  return (ELO_K * sum(surprises)) / rivals.length;
}

/** The better of two scores, where the first may be none. */
const betterScore = (game: Pick<AnyGame, "bestScore">, a: number | null, b: number): number =>
  a === null ? b : game.bestScore === "low" ? Math.min(a, b) : Math.max(a, b);

/** It reads only what a record holds, so a table's records give its standings. */
export function addResult(standings: Standings, game: AnyGame, past: Rated): Standings {
  const results = playerResults(past);
  if (results.length === 0) return standings;
  const before = standings[past.game] ?? [];
  const standingOf = (member: string | undefined): Standing | undefined =>
    before.find((each) => each.member === member);
  const ratings = past.seats.map(
    ({ member, bot }) => standingOf(member)?.rating ?? BOT_RATINGS[bot ?? ""] ?? FIRST_RATING,
  );

  const updated = results.map((own) => {
    const { member, name, score } = own;
    const { played = 0, won = 0, best = null, rating = FIRST_RATING } = standingOf(member) ?? {};
    return {
      member,
      name,
      played: played + 1,
      won: won + Number(own.won),
      rating: Math.round(rating + ratingChange(own, rating, past, game, ratings)),
      best: score === null ? best : betterScore(game, best, score),
    };
  });
  const others = before.filter((old) => updated.every(({ member }) => member !== old.member));
  return { ...standings, [past.game]: [...others, ...updated].slice(-LIMITS.standings) };
}

/**
 * Makes two members' standings one, or with null drops the first. What each has gained or lost in
 * rating adds up, so the order does not matter.
 */
export function joinStandings(
  people: Standings[string],
  from: string,
  to: string | null,
  game: Pick<AnyGame, "bestScore"> = { bestScore: "high" },
): Standings[string] {
  const [old, own] = [from, to].map((id) => people.find(({ member }) => member === id));
  if (!old) return people;
  const others = people.filter((each) => each !== old && each !== own);
  if (to === null) return others;
  if (!own) return [...others, { ...old, member: to }];
  const joined = {
    ...own,
    played: own.played + old.played,
    won: own.won + old.won,
    rating: own.rating + old.rating - FIRST_RATING,
    best: old.best === null ? own.best : betterScore(game, own.best, old.best),
  };
  return [...others, joined];
}
