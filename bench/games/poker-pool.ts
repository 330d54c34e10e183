import { breakShot } from "#shared/games/poker-pool/aims.ts";
import { OPPONENTS } from "#shared/games/poker-pool/bots/skills.ts";
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import pool from "#shared/games/poker-pool/index.ts";
import { roll } from "#shared/games/poker-pool/physics/solver.ts";
import type { Spin } from "#shared/games/poker-pool/physics/spin.ts";
import { rack } from "#shared/games/poker-pool/spots.ts";
import { at, range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { atMost, type Row } from "../row.ts";
import { contest, ladder, SEED, thinking, wins } from "./bots.ts";

const MATCHES = 1000;

function breaks(name: string, spin?: Spin): Row {
  const random = seeded(SEED);
  const racks = range(5000).map(() => rack(random, USUAL_FEEL));
  const start = performance.now();
  for (const balls of racks) roll(balls, { ...breakShot(), spin }, USUAL_FEEL);
  return atMost(
    `Poker Pool: ${name}, simulated`,
    (performance.now() - start) / racks.length,
    "ms",
    0.3,
    `the mean of ${racks.length}`,
  );
}

function showdowns(): Row {
  const value = 100 * (contest(pool, ["easy", "easy"], MATCHES).tally["ended in a showdown"] ?? 0);
  return {
    name: "Poker Pool: easy against easy ends in a showdown",
    value,
    unit: "%",
    target: 50,
    better: "higher",
    note: `${MATCHES} games`,
  };
}

const opponents = (): Row[] =>
  OPPONENTS.slice(1).map((name, index) => {
    const pair = [name, at(OPPONENTS, index)];
    const results = contest(pool, pair, MATCHES);
    return wins(`Poker Pool: games won by ${pair.join(" against ")}`, results, MATCHES, 55);
  });

export default (): Row[] => [
  breaks("a break"),
  breaks("a break with spin", [0.6, 0.8]),
  ...thinking("poker-pool", [{ games: 100, seats: 2 }]),
  ...ladder(pool, MATCHES, 85),
  ...opponents(),
  showdowns(),
];
