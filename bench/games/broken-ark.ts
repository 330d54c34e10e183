import ark from "#shared/games/broken-ark/index.ts";
import type { Row } from "../row.ts";
import { ladder, thinking } from "./bots.ts";

export default (): Row[] => [
  ...thinking("broken-ark", [
    { games: 3, seats: 4 },
    { games: 2, seats: 4, options: { negation: true, sequence: true, parity: true } },
  ]),
  ...ladder(ark, 200, 85),
];
