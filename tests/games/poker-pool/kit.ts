import * as fc from "fast-check";
import { GUIDES } from "#shared/games/poker-pool/options.ts";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit = {
  options: fc.record({
    racks: fc.constantFrom(1, 1, 1, 1, 1, 3),
    guide: fc.constantFrom(...GUIDES),
  }),
  secrets: false,
  disguise: (state) => state,
};

export default kit;
