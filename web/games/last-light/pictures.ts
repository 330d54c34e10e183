import type { Kind } from "#shared/games/last-light/content/index.ts";
import paths from "./pictures.icons.json";

/** Each card's and hazard's illustration. One that is missing does not compile. */
export const pictures: Readonly<Record<string, string>> = paths satisfies Record<Kind, string>;
