import ginRummy from "#shared/games/gin-rummy/index.ts";
import type { Row } from "../row.ts";
import { leads, thinking } from "./bots.ts";

export default (): Row[] => [
  ...thinking("gin-rummy", [
    { games: 4, seats: 2 },
    { games: 2, seats: 2, options: { oklahoma: true } },
  ]),
  ...leads(ginRummy, 240, { hands: 5 }),
];
