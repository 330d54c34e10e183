import * as fc from "fast-check";
import { isFaceUp } from "#shared/games/golf/grid.ts";
import { BACK_COLOURS, DEFAULTS, FLIP_MODES, JOKER_MODES } from "#shared/games/golf/options.ts";
import type { State } from "#shared/games/golf/types.ts";
import { shuffle } from "#shared/random/random.ts";
import type { Kit } from "#tests/games/kits.ts";

const switches = Object.entries(DEFAULTS).filter(([, value]) => value === false);

const kit: Kit<State> = {
  options: fc.record(
    {
      holes: fc.integer({ min: 1, max: 3 }),
      decks: fc.integer({ min: 1, max: 3 }),
      initialFlips: fc.integer({ min: 0, max: 2 }),
      flipMode: fc.constantFrom(...FLIP_MODES),
      jokers: fc.constantFrom(...JOKER_MODES),
      backs: fc.array(fc.constantFrom(...BACK_COLOURS), { maxLength: 3 }),
      ...Object.fromEntries(switches.map(([name]) => [name, fc.boolean()])),
    },
    { requiredKeys: ["holes"] },
  ),

  // Face-down cards and the stock are secret from everyone. After a reshuffle the table has seen
  // which cards the stock holds, and only their order is secret.
  disguise(state, _viewer, random) {
    const seenStock = state.reshuffles > 0;
    const down = state.dealt.flatMap((cards, seat) =>
      cards.filter((_, position) => !isFaceUp(state.grids[seat][position])),
    );
    const unseen = shuffle(seenStock ? down : [...down, ...state.stock], random);
    const dealt = state.dealt.map((cards, seat) =>
      cards.map((_, position) => (isFaceUp(state.grids[seat][position]) ? "X" : unseen.pop())),
    );
    return { ...state, dealt, stock: seenStock ? shuffle(state.stock, random) : unseen };
  },
};

export default kit;
