import type { PoolText } from "../index.ts";
import { panels, tutorial } from "./panels.ts";
import { terms, words } from "./words.ts";

export default { words, terms, panels, tutorial } satisfies PoolText;
