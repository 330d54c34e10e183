import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { tutorial } from "./tutorial.ts";
import { words } from "./words.ts";

export default { words, terms, panels, tutorial };
