import type { GolfText } from "../index.ts";
import { characters, options } from "./options.ts";
import { panels, scene } from "./panels.ts";
import { words } from "./words.ts";

export default { words, characters, options, scene, panels } satisfies GolfText;
