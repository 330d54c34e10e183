import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { makeRig, playOut } from "#tests/table/rig.ts";

/** Options for a game that is soon over. The other games have no length to choose. */
export const SHORT = {
  golf: { holes: 1 },
  "broken-ark": { boards: 1 },
  hearts: { hands: 1 },
  spades: { hands: 1 },
  "oh-hell": { cards: 4 },
  "gin-rummy": { hands: 1 },
  "crazy-eights": { hands: 1 },
};

/** The record of a seeded game between one person, who moves at random, and `random` bots. */
export function recordOf(game, seed, options = {}) {
  const rig = makeRig(game, { seed, options });
  const [ann] = rig.seat("ann");
  ann.send("entropy", { commitment: ann.table.commitment, bytes: `bytes${seed}` });
  const { min, max } = games[game].seating;
  const seats = min + (seed % (max - min + 1));
  for (let seat = 1; seat < seats; seat++) ann.send("addBot", { bot: "random" });
  ann.send("start");
  playOut(rig, [ann], seeded(seed));
  return JSON.parse(JSON.stringify(rig.store.archive.games[0].record));
}
