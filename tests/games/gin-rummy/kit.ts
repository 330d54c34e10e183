import * as fc from "fast-check";
import type { State } from "#shared/games/gin-rummy/types.ts";
import type { Kit } from "#tests/games/kits.ts";
import { redealt } from "#tests/games/stock.ts";

const kit: Kit<State> = {
  // Random play seldom knocks, and would take hundreds of hands to reach a target.
  options: fc.record({
    hands: fc.constantFrom(1, 1, 3),
    oklahoma: fc.boolean(),
    bigGin: fc.boolean(),
  }),
  disguise: (state, viewer, random) =>
    redealt(state, viewer, random, state.knocker === null ? state.discards : state.hands.flat()),
};

export default kit;
