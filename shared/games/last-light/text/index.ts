import type text from "./en/index.ts";

export type LightText = typeof text;
