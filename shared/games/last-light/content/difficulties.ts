import { always, gain, light, on, type Rule, spawn, vigour } from "./effects.ts";

/** Each difficulty has its own rule and all those before it. They fall on every seat. */
export const DIFFICULTIES: readonly Rule[] = [
  always("toll", 2),
  on("found", light(-1)),
  always("need"),
  on("found", vigour(-1)),
  on("beacon", spawn(1, "stalker")),
  on("found", gain("blister")),
  on("act", spawn(1, "stalker")),
  on("found", light(-1)),
  on("found", vigour(-1)),
  always("need", 2),
];
