import type { LightText } from "../index.ts";
import { panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { words } from "./words.ts";

export default { words, terms, panels } satisfies LightText;
