import type { ArkText } from "../index.ts";
import { options, panels } from "./panels.ts";
import { terms } from "./terms.ts";
import { words } from "./words.ts";

export default { words, terms, options, panels } satisfies ArkText;
