import { characters } from "./characters.ts";
import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { words } from "./words.ts";

const text = { words, characters, terms, panels };

export type PoolText = typeof text;
export default text;
