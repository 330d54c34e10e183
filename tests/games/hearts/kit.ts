import * as fc from "fast-check";
import { receiverOf } from "#shared/games/hearts/rules.ts";
import type { State } from "#shared/games/hearts/types.ts";
import { shuffle } from "#shared/random/random.ts";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit<State> = {
  options: fc.record({
    limit: fc.constant(50),
    hands: fc.constantFrom(1, 1, 1, 1, 4, null),
    passing: fc.constantFrom(true, true, false),
    pointsOnFirstTrick: fc.boolean(),
    queenBreaks: fc.boolean(),
    jackOfDiamonds: fc.boolean(),
  }),

  // The other hands are dealt again, and so are the passes that the viewer has not seen.
  disguise(state, viewer, random) {
    const passing = state.phase === "pass";
    const seen = (seat) => seat === viewer || (!passing && receiverOf(seat, state) === viewer);
    const others = (piles) => piles.flatMap((pile, seat) => (seat === viewer ? [] : pile));
    const pool = shuffle(
      [...others(state.hands), ...(passing ? others(state.passes) : [])],
      random,
    );
    const decoys = passing ? pool : shuffle(others(state.passes), random);
    return {
      ...state,
      hands: state.hands.map((hand, seat) =>
        seat === viewer ? hand : pool.splice(0, hand.length),
      ),
      passes: state.passes.map((cards, seat) =>
        seen(seat) ? cards : decoys.splice(0, cards.length),
      ),
    };
  },
};

export default kit;
