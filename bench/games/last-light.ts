import { WORLD_IDS, type WorldId, worldOf } from "#shared/games/last-light/content/index.ts";
import light from "#shared/games/last-light/index.ts";
import type { Row } from "../row.ts";
import { contest, thinking, wins } from "./bots.ts";

/** Co-op may lie this many points outside a world's band. */
const LEEWAY = 10;

function band(world: WorldId, seats: number): Row {
  const runs = seats === 1 ? 600 : 200;
  const [least = 0, most = 0] = worldOf(world).band.map(
    (share, end) => 100 * share + (seats > 1 ? LEEWAY : 0) * (end ? 1 : -1),
  );
  const results = contest(light, Array(seats).fill("hard"), runs, { world });
  return { ...wins(`Last Light: ${world} won by ${seats} hard`, results, runs, least), most };
}

const chance = (world: WorldId): Row =>
  wins(
    `Last Light: ${world} won by random`,
    contest(light, ["random"], 1000, { world }),
    1000,
    5,
    "lower",
  );

export default (): Row[] => [
  ...thinking(
    "last-light",
    WORLD_IDS.flatMap((world) => [1, 4].map((seats) => ({ games: 2, seats, options: { world } }))),
  ),
  ...WORLD_IDS.flatMap((world) => [
    chance(world),
    ...[1, 2, 3, 4].map((seats) => band(world, seats)),
  ]),
];
