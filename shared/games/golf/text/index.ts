import { characters } from "./characters.ts";
import { options } from "./options.ts";
import { panels } from "./panels.ts";
import { scene } from "./scene.ts";
import { words } from "./words.ts";

const text = { words, characters, options, scene, panels };

export type GolfText = typeof text;
export default text;
