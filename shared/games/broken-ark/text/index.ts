import { options } from "./options.ts";
import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { words } from "./words.ts";

const text = { words, terms, options, panels };

export type ArkText = typeof text;
export default text;
