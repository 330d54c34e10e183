import type { Character } from "#shared/games/golf/bots/index.ts";
import albatross from "./albatross.svg";
import birdie from "./birdie.svg";
import bunker from "./bunker.svg";
import dash from "./dash.svg";
import divot from "./divot.svg";
import fairway from "./fairway.svg";
import marshal from "./marshal.svg";
import mulligan from "./mulligan.svg";

/** The address of each character's picture, by the name of its bot. */
export const portraits: Readonly<Record<string, string>> = {
  albatross,
  birdie,
  bunker,
  dash,
  divot,
  fairway,
  marshal,
  mulligan,
} satisfies Record<Character, string>;
