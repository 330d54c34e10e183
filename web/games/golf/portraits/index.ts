import type { Character } from "#shared/games/golf/bots/index.ts";
import type { Portraits } from "#web/ui/faces.ts";
import albatross from "./albatross.svg";
import birdie from "./birdie.svg";
import bunker from "./bunker.svg";
import dash from "./dash.svg";
import divot from "./divot.svg";
import fairway from "./fairway.svg";
import marshal from "./marshal.svg";
import mulligan from "./mulligan.svg";

export const portraits: Portraits = {
  albatross,
  birdie,
  bunker,
  dash,
  divot,
  fairway,
  marshal,
  mulligan,
} satisfies Record<Character, string>;
