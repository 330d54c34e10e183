import hearts from "#shared/games/hearts/index.ts";
import type { Row } from "../row.ts";
import { leads, thinking } from "./bots.ts";

export default (): Row[] => [
  ...thinking("hearts", [
    { games: 2, seats: 4 },
    { games: 1, seats: 4, options: { jackOfDiamonds: true } },
  ]),
  ...leads(hearts, 250, { hands: 4 }),
];
