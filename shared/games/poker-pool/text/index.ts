import type text from "./en/index.ts";

export type PoolText = typeof text;
