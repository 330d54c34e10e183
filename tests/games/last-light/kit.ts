import * as fc from "fast-check";
import { WORLD_IDS } from "#shared/games/last-light/content/index.ts";
import type { State } from "#shared/games/last-light/types.ts";
import { shuffle } from "#shared/random/random.ts";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit<State> = {
  options: fc.record({
    world: fc.constantFrom(...WORLD_IDS),
    difficulty: fc.constantFrom(0, 10),
    short: fc.boolean(),
  }),
  disguise: (state, _viewer, random) => ({
    ...state,
    deck: shuffle(state.deck, random),
    acts: state.acts.map((act) => shuffle(act, random)),
    players: state.players.map((player) => ({
      ...player,
      drawPile: shuffle(player.drawPile, random),
    })),
  }),
};

export default kit;
