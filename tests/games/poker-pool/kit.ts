import * as fc from "fast-check";
import type { Kit } from "../kits.ts";

const kit: Kit = { options: fc.constant({}), secrets: false, disguise: (state) => state };

export default kit;
