import * as fc from "fast-check";
import type { State } from "#shared/games/spades/types.ts";
import { redealt } from "#tests/games/bidding.ts";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit<State> = {
  options: fc.record({
    target: fc.constant(200),
    hands: fc.constantFrom(1, 1, 1, 1, 4, null),
    bags: fc.boolean(),
    blindNil: fc.constantFrom(true, true, false),
    solo: fc.boolean(),
  }),
  // Until they choose whether to bid blind, a viewer's own cards are a secret too.
  disguise: (state, viewer, random) =>
    redealt(state, state.unseen.includes(viewer) ? null : viewer, random),
};

export default kit;
