import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { words } from "./words.ts";

const text = { words, terms, panels };

export type LightText = typeof text;
export default text;
