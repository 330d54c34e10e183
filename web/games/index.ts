/** Every game that the site can show, by the id that the server knows it by. */
import type { AnyGame } from "#shared/games/game.ts";
import { loadTranslations } from "#web/language.ts";
import type { GameEntry, GameListing } from "#web/table/game.ts";
import brokenArk from "./broken-ark/index.ts";
import crazyEights from "./crazy-eights/index.ts";
import ginRummy from "./gin-rummy/index.ts";
import golf from "./golf/index.ts";
import hearts from "./hearts/index.ts";
import lastLight from "./last-light/index.ts";
import ohHell from "./oh-hell/index.ts";
import pokerPool from "./poker-pool/index.ts";
import spades from "./spades/index.ts";

const entries: Record<string, GameListing> = {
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

function completed(id: string, listing: GameListing): GameEntry {
  async function rules(): Promise<AnyGame> {
    const game = await (await import("./rules.ts")).loadRules(id);
    if (!game) throw new Error(`shared/games has no folder for ${id}`);
    return game;
  }
  return {
    setup: async () => ({
      default: (await import("#web/kit/setup.tsx")).plainSetup(await rules()),
    }),
    table: async () => ({
      default: (await import("#web/kit/plain.tsx")).plainTable(listing, await rules()),
    }),
    ...listing,
  };
}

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
  };
}

export const games: Record<string, GameEntry> = Object.fromEntries(
  Object.entries(entries).map(([id, entry]) => [id, translated(id, completed(id, entry))]),
);

/** Takes an id from outside, such as an address, where `constructor` must find nothing. */
export const findEntry = (id: string): GameEntry | undefined =>
  Object.hasOwn(games, id) ? games[id] : undefined;

export const gameName = (id: string): string => findEntry(id)?.blurb().name ?? id;
