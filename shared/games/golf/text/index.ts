import type text from "./en/index.ts";

export type GolfText = typeof text;
