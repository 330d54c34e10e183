/** Every game that the site can show, by the id that the server knows it by. */
import brokenArk from "./broken-ark/index.ts";
import type { GameEntry } from "./game.ts";
import golf from "./golf/index.ts";
import lastLight from "./last-light/index.ts";
import pokerPool from "./poker-pool/index.ts";

export const games: Record<string, GameEntry> = {
  golf,
  "broken-ark": brokenArk,
  "poker-pool": pokerPool,
  "last-light": lastLight,
};

/** Takes an id from outside, such as an address, where `constructor` must find nothing. */
export const findEntry = (id: string): GameEntry | undefined =>
  Object.hasOwn(games, id) ? games[id] : undefined;
