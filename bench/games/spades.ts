import spades from "#shared/games/spades/index.ts";
import type { Row } from "../row.ts";
import { leads, thinking } from "./bots.ts";

export default (): Row[] => [
  ...thinking("spades", [
    { games: 2, seats: 4, options: { hands: 8 } },
    { games: 1, seats: 4, options: { hands: 4, solo: true } },
  ]),
  ...leads(spades, 126, { hands: 8 }),
];
