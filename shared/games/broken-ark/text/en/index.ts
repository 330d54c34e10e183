import { options } from "./options.ts";
import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { words } from "./words.ts";

export default { words, terms, options, panels };
