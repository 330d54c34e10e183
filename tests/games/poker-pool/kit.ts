import * as fc from "fast-check";
import type { Kit } from "#tests/games/kits.ts";

const kit: Kit = { options: fc.constant({}), secrets: false, disguise: (state) => state };

export default kit;
