import type { GameText } from "#shared/games/words.ts";
import { loadCatalogue } from "#web/language.ts";
import type { GameEntry, GameSetup } from "#web/table/game.ts";

export interface LoadedSetup {
  setup: GameSetup;
  text: GameText;
}

/** A game's options, bots and words: all that the site needs of it before play begins. */
export async function loadSetup(entry: GameEntry): Promise<LoadedSetup> {
  const [setup, text] = await Promise.all([entry.setup(), loadCatalogue(entry.catalogue)]);
  return { setup: setup.default, text };
}
