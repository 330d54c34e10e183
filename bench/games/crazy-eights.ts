import crazyEights from "#shared/games/crazy-eights/index.ts";
import type { Row } from "../row.ts";
import { leads, thinking } from "./bots.ts";

export default (): Row[] => [
  ...thinking("crazy-eights", [
    { games: 2, seats: 2 },
    { games: 2, seats: 4, options: { drawUntilPlayable: true } },
    { games: 2, seats: 8 },
  ]),
  ...leads(crazyEights, 400),
  ...leads(crazyEights, 800, {}, 3),
];
