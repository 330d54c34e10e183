import * as fc from "fast-check";
import { DETAINABLE } from "#shared/games/broken-ark/detention.ts";
import type { State } from "#shared/games/broken-ark/types.ts";
import { shuffle } from "#shared/random/random.ts";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit<State> = {
  options: fc.record({
    boards: fc.constantFrom(1, 1, 1, 4),
    negation: fc.boolean(),
    sequence: fc.boolean(),
    parity: fc.boolean(),
  }),

  // The other hands are dealt again, and each face-down detention becomes any card that it could be.
  disguise(state, viewer, random) {
    const isSecret = ({ seat, card, faceUp }) =>
      seat !== viewer && !faceUp && !state.played.includes(card);
    const shown = state.detentions.filter((each) => !isSecret(each)).map(({ card }) => card);
    const hidden = state.hands.flatMap((hand, seat) =>
      seat === viewer ? [] : hand.filter((card) => !shown.includes(card)),
    );
    const suspects = shuffle(
      DETAINABLE.filter((card) => hidden.includes(card)),
      random,
    );
    const detentions = state.detentions.map((each) =>
      isSecret(each) ? { ...each, card: suspects.pop() } : each,
    );
    const pool = shuffle(
      hidden.filter((card) => !detentions.some((each) => each.card === card)),
      random,
    );
    const hands = state.hands.map((hand, seat) => {
      if (seat === viewer) return hand;
      const kept = detentions
        .filter((each) => each.seat === seat && !state.played.includes(each.card))
        .map(({ card }) => card);
      return [...kept, ...pool.splice(0, hand.length - kept.length)];
    });
    return { ...state, hands, detentions };
  },
};

export default kit;
