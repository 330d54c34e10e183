import { characters } from "./characters.ts";
import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { tutorial } from "./tutorial.ts";
import { words } from "./words.ts";

const text = { words, characters, terms, panels, tutorial };

export type PoolText = typeof text;
export default text;
