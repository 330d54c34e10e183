/** Every game that the site can show, by the id that the server knows it by. */
import { loadTranslations } from "../text.ts";
import brokenArk from "./broken-ark/index.ts";
import type { GameEntry } from "./game.ts";
import golf from "./golf/index.ts";
import lastLight from "./last-light/index.ts";
import pokerPool from "./poker-pool/index.ts";

const entries: Record<string, GameEntry> = {
  golf,
  "broken-ark": brokenArk,
  "poker-pool": pokerPool,
  "last-light": lastLight,
};

/** A game's files may say things as they load, so each waits for the game's translations. */
function translated(id: string, entry: GameEntry): GameEntry {
  const waiting =
    <Part>(load: () => Promise<Part>) =>
    () =>
      loadTranslations(id).then(load);
  return {
    ...entry,
    catalogue: waiting(entry.catalogue),
    setup: waiting(entry.setup),
    table: waiting(entry.table),
    pages: entry.pages?.map((page) => ({ ...page, load: waiting(page.load) })),
  };
}

export const games: Record<string, GameEntry> = Object.fromEntries(
  Object.entries(entries).map(([id, entry]) => [id, translated(id, entry)]),
);

/** Takes an id from outside, such as an address, where `constructor` must find nothing. */
export const findEntry = (id: string): GameEntry | undefined =>
  Object.hasOwn(games, id) ? games[id] : undefined;
