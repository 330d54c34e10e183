import { withInterval } from "#cli/simulation/report.ts";
import golf from "#shared/games/golf/index.ts";
import type { Row } from "../row.ts";
import { contest, ladder, playGames, thinking } from "./bots.ts";

const HOLES = 9;
const DUELS = 1000;
const COSTLIEST = {
  decks: 3,
  flipMode: "always",
  flipAsAction: true,
  fourOfAKind: true,
  blackjack: true,
};

function speed(): Row {
  const games = 2000;
  const bots = Array(4).fill(golf.bots.normal);
  playGames(golf, games / 10, bots);
  const start = process.cpuUsage();
  playGames(golf, games, bots);
  const { user, system } = process.cpuUsage(start);
  const value = (games * HOLES * 1e6) / (user + system);
  return {
    name: "Golf holes simulated, four normal bots",
    value,
    unit: "a second",
    target: 6500,
    better: "higher",
  };
}

function lead(): Row {
  const estimate = contest(golf, ["hard", "normal"], DUELS).teams[0]?.lead;
  if (!estimate) throw new Error("A duel has a rival");
  const note = `${withInterval(estimate, (total) => (total / HOLES).toFixed(2))}, ${DUELS} games`;
  return {
    name: "Golf: lead of hard over normal",
    value: estimate.value / HOLES,
    unit: "strokes a hole",
    target: 4.5,
    better: "higher",
    note,
  };
}

export default (): Row[] => [
  speed(),
  ...thinking("golf", [
    { games: 10, seats: 2 },
    { games: 3, seats: 6, options: COSTLIEST },
  ]),
  lead(),
  ...ladder(golf, DUELS, 92),
];
