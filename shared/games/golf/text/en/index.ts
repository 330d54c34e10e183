import { characters } from "./characters.ts";
import { options } from "./options.ts";
import { panels } from "./panels.ts";
import { scene } from "./scene.ts";
import { words } from "./words.ts";

export default { words, characters, options, scene, panels };
