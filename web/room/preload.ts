import type { GameEntry } from "#web/table/game.ts";
import { fetchPart } from "#web/ui/loaded.ts";

export const loadRoom = () => import("./Room.tsx");
export const loadTableScreen = () => import("#web/screen/TableScreen.tsx");

/**
 * Fetches all that play needs. The stage is named so that Phaser is set up while the game's files are
 * still on their way. Whatever then shows it reports a failure.
 */
export const preloadTable = (entry: GameEntry): Promise<unknown> =>
  Promise.allSettled([fetchPart(loadTableScreen), import("#web/stage/stage.ts"), entry.table()]);
