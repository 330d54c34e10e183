import type text from "./site/index.ts";

/** The messages that belong to no one game. Each game keeps its own in its folder. */
export type Text = typeof text;
