/** The registry. The page does not import it: it loads one game at a time. */
import brokenArk from "./broken-ark/index.ts";
import crazyEights from "./crazy-eights/index.ts";
import type { AnyGame } from "./game.ts";
import ginRummy from "./gin-rummy/index.ts";
import golf from "./golf/index.ts";
import hearts from "./hearts/index.ts";
import lastLight from "./last-light/index.ts";
import ohHell from "./oh-hell/index.ts";
import pokerPool from "./poker-pool/index.ts";
import spades from "./spades/index.ts";

export const games = {
  golf,
  "broken-ark": brokenArk,
  "poker-pool": pokerPool,
  "last-light": lastLight,
  hearts,
  spades,
  "oh-hell": ohHell,
  "gin-rummy": ginRummy,
  "crazy-eights": crazyEights,
};

const byId = new Map<string, AnyGame>(Object.entries(games));

export const findGame = (id: string): AnyGame | undefined => byId.get(id);
