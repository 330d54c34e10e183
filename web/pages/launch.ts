/** The ways to a new table. Each gives the address to go to. */
import { loadSetup } from "#web/games/setup.ts";
import { loadRoom, preloadTable } from "#web/room/preload.ts";
import type { GameEntry } from "#web/table/game.ts";
import { fetchRules } from "./ahead.ts";
import { preloadPage } from "./routes.ts";

export interface Launcher {
  /** Starts every download at once, so that none waits for another. It may be called often. */
  warm(game: string, entry: GameEntry): Promise<unknown>;
  open(game: string, entry: GameEntry): Promise<{ path: string } | { refusal: string }>;
}

const loadLocal = (entry: GameEntry) =>
  Promise.all([import("#web/connection/local.ts"), loadSetup(entry), preloadPage("/local/")]);

const loadPlayNow = () => import("#web/screen/play-now.ts");

export const playNow: Launcher = {
  warm: (game, entry) =>
    Promise.all([loadPlayNow(), loadLocal(entry), preloadTable(entry), fetchRules(game)]),
  async open(game, entry) {
    const [loaded] = await Promise.all([loadPlayNow(), loadLocal(entry)]);
    return { path: await loaded.playNow(game, entry) };
  },
};

export const setUpHere: Launcher = {
  warm: (game, entry) => Promise.all([loadLocal(entry), loadRoom(), fetchRules(game)]),
  async open(game, entry) {
    const [{ createLocalTable }] = await loadLocal(entry);
    return { path: `/local/${createLocalTable({ game, start: false })}` };
  },
};

const loadApi = () => import("#web/connection/api.ts");

const online = (request: "createTable" | "findQuickMatch"): Launcher => ({
  warm: (_, entry) => Promise.all([loadApi(), preloadPage("/t/"), loadSetup(entry)]),
  async open(game) {
    const table = await (await loadApi())[request](game);
    if (table.ok) return { path: `/t/${table.id}` };
    return { refusal: (await import("#web/text.ts")).explainRefusal(table.error.code) };
  },
});

export const inviteFriends = online("createTable");
export const quickMatch = online("findQuickMatch");
