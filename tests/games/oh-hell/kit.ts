import * as fc from "fast-check";
import { DECK } from "#shared/cards/cards.ts";
import type { State } from "#shared/games/oh-hell/types.ts";
import { without } from "#shared/kit/hands.ts";
import { redealt } from "#tests/games/bidding.ts";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit<State> = {
  options: fc.record({
    cards: fc.constantFrom(1, 2, 2, 3, 3, 4),
    andBack: fc.constantFrom(false, false, true),
    hook: fc.boolean(),
    exactOnly: fc.boolean(),
  }),
  disguise(state, viewer, random) {
    const undealt = without(DECK, ...state.hands.flat(), ...state.played, state.turnedUp);
    return redealt(state, viewer, random, undealt);
  },
};

export default kit;
