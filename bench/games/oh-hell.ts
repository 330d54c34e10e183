import ohHell from "#shared/games/oh-hell/index.ts";
import type { Row } from "../row.ts";
import { leads, thinking } from "./bots.ts";

export default (): Row[] => [
  ...thinking("oh-hell", [
    { games: 2, seats: 4 },
    { games: 1, seats: 7 },
    { games: 1, seats: 5, options: { cards: 10 } },
  ]),
  ...leads(ohHell, 144, {}),
];
