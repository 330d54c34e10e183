import * as fc from "fast-check";
import type { State } from "#shared/games/crazy-eights/types.ts";
import type { Kit } from "#tests/games/kits.ts";
import { redealt } from "#tests/games/stock.ts";

const kit: Kit<State> = {
  options: fc.record({
    hands: fc.constantFrom(1, 1, 1, 1, 1, 2),
    specials: fc.constantFrom(true, true, false),
    stacking: fc.boolean(),
    drawUntilPlayable: fc.constantFrom(false, false, false, true),
  }),
  disguise: (state, viewer, random) =>
    redealt(state, viewer, random, state.past.length < state.round ? [] : state.hands.flat()),
};

export default kit;
