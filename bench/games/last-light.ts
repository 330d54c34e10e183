/** Last Light's balance. No number of the game was tuned on these seeds. */
import { percent, withInterval } from "#cli/simulation/report.ts";
import { rate } from "#cli/simulation/statistics.ts";
import type { BotLevel } from "#shared/games/game.ts";
import { TRAVELLER_IDS, WORLD_IDS, type WorldId } from "#shared/games/last-light/content/index.ts";
import light from "#shared/games/last-light/index.ts";
import { TOP_DIFFICULTY } from "#shared/games/last-light/options.ts";
import { playOut } from "#shared/games/playout.ts";
import { at, range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { atMost, median, percentile, type Row } from "../row.ts";
import { SEED, thinking } from "./bots.ts";

/** What a person is taken to spend on a move, reading and thinking included. */
const SECONDS_A_MOVE = 10;

interface Played {
  world: WorldId;
  traveller: string | null;
  won: boolean;
  moves: number;
  offers: { kinds: string[]; taken: string | null }[];
}

/** So many runs in each world. Bots choose their travellers at random. */
function playRuns(count: number, level: BotLevel, seats = 1, difficulty = 0): Played[] {
  const random = seeded(SEED + seats + 10 * difficulty);
  return WORLD_IDS.flatMap((world) =>
    range(count).map((): Played => {
      const offers: Played["offers"] = [];
      let moves = 0;
      const { state } = playOut(light, {
        options: { world, difficulty },
        bots: range(seats).map(() => light.bots[level]),
        deals: random,
        choices: random,
        watch({ before, seat, move }) {
          moves++;
          if (move.type === "answer")
            offers.push({ kinds: at(at(before.players, seat).offers, 0), taken: move.kind });
        },
      });
      return {
        world,
        traveller: at(state.players, 0).traveller,
        won: state.ending === "won",
        moves,
        offers,
      };
    }),
  );
}

const winsOf = (runs: Played[]) => rate(runs.filter(({ won }) => won).length, runs.length);

const band = (
  name: string,
  value: number,
  unit: string,
  [target, most]: [number, number],
  note?: string,
): Row => ({ name: `Last Light: ${name}`, value, unit, target, most, better: "higher", note });

const wins = (name: string, runs: Played[], limits: [number, number]): Row =>
  band(
    name,
    100 * winsOf(runs).value,
    "%",
    limits,
    `${withInterval(winsOf(runs), percent)}, ${runs.length} runs`,
  );

function boons(runs: Played[]): Row[] {
  const offers = runs.flatMap((run) => run.offers);
  const shares = [...new Set(offers.flatMap(({ kinds }) => kinds))]
    .map((kind) => ({
      kind,
      ...rate(
        offers.filter(({ taken }) => taken === kind).length,
        offers.filter(({ kinds }) => kinds.includes(kind)).length,
      ),
    }))
    .sort((a, b) => a.value - b.value);
  const outside = shares.filter(({ value }) => value < 0.05 || value > 0.8);
  const seen = runs.map((run) => new Set(run.offers.flatMap(({ kinds }) => kinds)));
  const common = runs.slice(1).flatMap(({ world }, index) => {
    const [a, b] = [at(seen, index), at(seen, index + 1)];
    const both = [...a].filter((kind) => b.has(kind)).length;
    return world === at(runs, index).world ? (2 * both) / Math.max(1, a.size + b.size) : [];
  });
  const said = (each: (typeof shares)[number]): string =>
    `${each.kind} ${withInterval(each, percent)}`;
  return [
    atMost(
      "Last Light: boons taken at under 5% or over 80% of offers",
      outside.length,
      `of ${shares.length}`,
      0,
      [...new Set([at(shares, 0), ...outside, at(shares, shares.length - 1)])].map(said).join(", "),
    ),
    atMost(
      "Last Light: boons offered in both of two runs",
      (100 * sum(common)) / common.length,
      "%",
      50,
      "the mean",
    ),
  ];
}

export function alone(): { rows: Row[]; hard: number } {
  const runs = playRuns(160, "hard");
  const hard = 100 * winsOf(runs).value;
  const byTraveller = TRAVELLER_IDS.map((id) =>
    winsOf(runs.filter(({ traveller }) => traveller === id)),
  );
  const shares = byTraveller.map(({ value }) => 100 * value);
  const moves = runs.map((run) => run.moves);
  const limitsOf = (index: number): [number, number] =>
    index === 0 ? [55, 75] : index === WORLD_IDS.length - 1 ? [20, 35] : [20, 75];
  const rows = [
    ...WORLD_IDS.map((id, index) =>
      wins(
        `${id} won by hard`,
        runs.filter(({ world }) => world === id),
        limitsOf(index),
      ),
    ),
    wins("all worlds won by hard", runs, [20, 75]),
    atMost(
      "Last Light: between the best and the worst traveller",
      Math.max(...shares) - Math.min(...shares),
      "points",
      15,
      byTraveller
        .map((each, index) => `${TRAVELLER_IDS[index]} ${withInterval(each, percent)}`)
        .join(", "),
    ),
    ...boons(runs),
    band(
      "a run's length",
      (median(moves) * SECONDS_A_MOVE) / 60,
      "minutes",
      [15, 25],
      `${median(moves)} moves; four in five have ${percentile(moves, 10)} to ${percentile(moves, 90)}`,
    ),
  ];
  return { rows, hard };
}

/** Each beside `hard`, the percentage of runs that it wins alone. */
export function others(hard: number): Row[] {
  const top = playRuns(40, "hard", 1, TOP_DIFFICULTY);
  return [
    wins("won by hard at the top difficulty", top, [0, 15]),
    wins(
      "the same in the first world",
      top.filter(({ world }) => world === WORLD_IDS[0]),
      [0, 15],
    ),
    wins("won by easy", playRuns(30, "easy"), [0, hard / 2]),
    wins("won by random", playRuns(100, "random"), [0, 2]),
    ...[2, 3, 4].map((seats) =>
      wins(`won by ${seats} hard`, playRuns(48 / seats, "hard", seats), [hard - 10, hard + 10]),
    ),
  ];
}

export const speed = (): Row[] =>
  thinking(
    "last-light",
    WORLD_IDS.map((world, index) => ({ games: 1, seats: index % 2 ? 4 : 1, options: { world } })),
  );

export default function measure(): Row[] {
  const { rows, hard } = alone();
  return [...speed(), ...rows, ...others(hard)];
}
