/** What a group's table remembers of each person, game by game. */
import type { AnyGame, BotLevel, Seat } from "../games/game.ts";
import { at, range, sum } from "../lists.ts";
import type { Standing } from "../protocol/api.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { GameRecord } from "../table/record.ts";
import { sidesOf } from "../table/result.ts";
import type { Person } from "../table/table.ts";

/** By game, then by person, the one who played longest ago first. */
export type Standings = Record<string, (Standing & { person: Person })[]>;

/** Whom a seat's result counts for. A bot's counts for nobody. */
export type Credit = { person: Person; name: string } | null;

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
  { outcome, conceded }: GameRecord,
  game: AnyGame,
  seat: Seat,
  other: Seat,
): number {
  const lead = (measure: (each: Seat) => number): number => measure(seat) - measure(other);
  const ahead =
    lead((each) => Number(outcome.winners.includes(each))) ||
    lead((each) => -Number(conceded.includes(each))) ||
    lead((each) => at(outcome.scores, each) * (game.bestScore === "low" ? -1 : 1));
  return (Math.sign(ahead) + 1) / 2;
}

/** Elo, averaged over the opponents. Where all play together, the game itself is the opponent. */
function ratingChange(record: GameRecord, game: AnyGame, ratings: number[], seat: Seat): number {
  const own = at(ratings, seat);
  const rivals = sidesOf(game, ratings.length)
    .filter((side) => !side.includes(seat))
    .flat();
  if (rivals.length === 0) {
    return ELO_K * (Number(record.outcome.winners.includes(seat)) - expected(own, FIRST_RATING));
  }
  const surprises = rivals.map(
    (rival) => placing(record, game, seat, rival) - expected(own, at(ratings, rival)),
  );
  return (ELO_K * sum(surprises)) / rivals.length;
}

/** The better of two scores, where the first may be none. */
export const betterScore = (
  game: Pick<AnyGame, "bestScore">,
  a: number | null,
  b: number,
): number => (a === null ? b : game.bestScore === "low" ? Math.min(a, b) : Math.max(a, b));

export function addResult(
  standings: Standings,
  game: AnyGame,
  record: GameRecord,
  credits: readonly Credit[],
): Standings {
  if (record.ending === "abandoned") return standings;
  const before = standings[record.game] ?? [];
  const standingOf = (seat: Seat): Standing | undefined =>
    before.find(({ person }) => person === credits[seat]?.person);
  const ratings = range(credits.length).map((seat) =>
    credits[seat]
      ? (standingOf(seat)?.rating ?? FIRST_RATING)
      : (BOT_RATINGS[record.seats[seat]?.bot ?? ""] ?? FIRST_RATING),
  );

  const updated = credits.flatMap((credit, seat) => {
    if (!credit) return [];
    const { played = 0, won = 0, best = null } = standingOf(seat) ?? {};
    const playedOut = record.ending === "played" && !record.conceded.includes(seat);
    return {
      ...credit,
      played: played + 1,
      won: won + Number(record.outcome.winners.includes(seat)),
      rating: Math.round(at(ratings, seat) + ratingChange(record, game, ratings, seat)),
      best: playedOut ? betterScore(game, best, at(record.outcome.scores, seat)) : best,
    };
  });
  const others = before.filter((old) => updated.every(({ person }) => person !== old.person));
  return { ...standings, [record.game]: [...others, ...updated].slice(-LIMITS.standings) };
}
