/** Last Light's balance, and what its largest runs cost. No number of the game was tuned on these seeds. */
import { percent, withInterval } from "#cli/simulation/report.ts";
import { rate } from "#cli/simulation/statistics.ts";
import type { Bot, BotLevel } from "#shared/games/game.ts";
import { TRAVELLER_IDS, WORLD_IDS, type WorldId } from "#shared/games/last-light/content/index.ts";
import { deckOf, seatOf } from "#shared/games/last-light/counts.ts";
import light from "#shared/games/last-light/index.ts";
import type { Move } from "#shared/games/last-light/moves.ts";
import { type Options, TOP_DIFFICULTY } from "#shared/games/last-light/options.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { playOut } from "#shared/games/playout.ts";
import { at, best, range, sum } from "#shared/lists.ts";
import type { StateFrame } from "#shared/protocol/frames.ts";
import { seeded } from "#shared/random/random.ts";
import { atMost, median, percentile, type Row } from "../row.ts";
import { coldDecision, SEED, thinking } from "./bots.ts";

/** What a person is taken to spend on a move, reading and thinking included. */
const SECONDS_A_MOVE = 10;

interface Played {
  world: WorldId;
  traveller: string | null;
  won: boolean;
  moves: number;
  offers: { kinds: string[]; taken: string | null }[];
}

interface Setting extends Omit<Options, "world"> {
  seats?: number;
  worlds?: WorldId[];
}

/** So many runs in each world. Bots choose their travellers at random. */
function playRuns(
  count: number,
  level: BotLevel,
  { seats = 1, worlds = WORLD_IDS, ...options }: Setting = {},
): Played[] {
  return worlds.flatMap((world) =>
    range(count).map((run): Played => {
      const random = seeded(SEED + 1000 * WORLD_IDS.indexOf(world) + run);
      const offers: Played["offers"] = [];
      let moves = 0;
      const { state } = playOut(light, {
        options: { world, ...options },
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

function length(name: string, runs: Played[], minutes: [number, number]): Row {
  const moves = runs.map((run) => run.moves);
  const note = `${median(moves)} moves; four in five have ${percentile(moves, 10)} to ${percentile(moves, 90)}`;
  return band(name, (median(moves) * SECONDS_A_MOVE) / 60, "minutes", minutes, note);
}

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

function alone(): { rows: Row[]; hard: number } {
  const runs = playRuns(400, "hard");
  const hard = 100 * winsOf(runs).value;
  const byTraveller = TRAVELLER_IDS.map((id) =>
    winsOf(runs.filter(({ traveller }) => traveller === id)),
  );
  const shares = byTraveller.map(({ value }) => 100 * value);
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
    length("a run's length", runs, [15, 25]),
  ];
  return { rows, hard };
}

/** Each beside `hard`, the percentage of runs that it wins alone. */
function others(hard: number): Row[] {
  const top = { difficulty: TOP_DIFFICULTY };
  const first = WORLD_IDS.slice(0, 1);
  const short = playRuns(300, "easy", { worlds: first, short: true });
  return [
    wins("won by hard at the top difficulty", playRuns(30, "hard", top), [0, 15]),
    wins("the same in the first world", playRuns(400, "hard", { ...top, worlds: first }), [0, 15]),
    wins("won by easy", playRuns(40, "easy"), [0, hard / 2]),
    wins("won by random", playRuns(100, "random"), [0, 2]),
    ...[2, 3, 4].map((seats) =>
      wins(`won by ${seats} hard`, playRuns(20, "hard", { seats }), [hard - 10, hard + 10]),
    ),
    wins("short runs of the first world won by easy", short, [70, 100]),
    length("a short run's length", short, [4, 7]),
  ];
}

/** Moth Mill has the longest rows, and Whisper Abbey the largest decks. */
const CROWDED: WorldId[] = ["mothMill", "whisperAbbey"];
const HOARDS = 3;

/** Runs of `hard` that decline no boon: each decision's CPU time, and the mean bytes of a state frame. */
function hoard(world: WorldId, seats: number) {
  const random = seeded(SEED + seats);
  const decisions: { ms: number; view: View }[] = [];
  const frames: number[] = [];
  const hoarder: Bot<View, Move> = (view) => {
    const start = process.threadCpuUsage();
    const move = light.bots.hard(view, random);
    const { user, system } = process.threadCpuUsage(start);
    decisions.push({ ms: (user + system) / 1000, view });
    const [offer] = at(view.players, seatOf(view)).offers;
    return offer && move.type === "answer" ? { ...move, kind: move.kind ?? at(offer, 0) } : move;
  };
  for (const _ of range(HOARDS))
    playOut(light, {
      options: { world },
      bots: range(seats).map(() => hoarder),
      deals: random,
      choices: random,
      watch({ after, seat, events }) {
        const moves = frames.length;
        const frame: StateFrame = {
          type: "state",
          seq: moves,
          seat,
          phase: "playing",
          waitingOn: light.waitingOn(after),
          turn: after.turn,
          moves,
          view: light.view(after, seat),
          events,
          by: seat,
          ack: moves,
        };
        frames.push(JSON.stringify(frame).length);
      },
    });
  return { decisions, bytes: sum(frames) / frames.length };
}

function largest(): Row[] {
  const tables = [1, 2, 3, 4].map((seats) => CROWDED.map((world) => hoard(world, seats)));
  const decisions = tables.flat().flatMap((table) => table.decisions);
  const cards = ({ view }: { view: View }): number => deckOf(at(view.players, seatOf(view))).length;
  const hardest = [
    ...decisions.toSorted((a, b) => b.ms - a.ms).slice(0, 8),
    best(decisions, cards),
  ];
  const note = `CPU time; decks of up to ${cards(best(decisions, cards))} cards`;
  const times = decisions.map(({ ms }) => ms);
  const cold = hardest.map(({ view }) => coldDecision("last-light", view));
  return [
    atMost(
      "Last Light: a hoarder's decision, 99th percentile",
      percentile(times, 99),
      "ms",
      25,
      note,
    ),
    atMost("Last Light: its slowest, as a first decision", Math.max(...cold), "ms", 25, note),
    ...tables.map((worlds, extra) =>
      atMost(
        `Last Light: a hoarder's JSON per move and seat, of ${extra + 1}`,
        Math.max(...worlds.map(({ bytes }) => bytes)),
        "B",
        1400 + 600 * extra,
      ),
    ),
  ];
}

const speed = (): Row[] =>
  thinking(
    "last-light",
    WORLD_IDS.map((world, index) => ({ games: 1, seats: index % 2 ? 4 : 1, options: { world } })),
  );

export default function measure(): Row[] {
  const { rows, hard } = alone();
  return [...speed(), ...largest(), ...rows, ...others(hard)];
}
